<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>ingot</name>
    <message numerus="yes">
        <source>%1 agrees with %2 in every value of %Ln record(s).</source>
        <translation>
            <numerusform>%1 agrees with %2 in every value of %Ln record.</numerusform>
            <numerusform>%1 agrees with %2 in every value of %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 differs from %2 in %Ln row(s).</source>
        <translation>
            <numerusform>%1 differs from %2 in %Ln row.</numerusform>
            <numerusform>%1 differs from %2 in %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more record(s) have the same flaw.</source>
        <translation>
            <numerusform>%Ln more record has the same flaw.</numerusform>
            <numerusform>%Ln more records have the same flaw.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) = %1 inserted + %2 updated + %3 unchanged + %4 excluded</source>
        <translation>
            <numerusform>%Ln record = %1 inserted + %2 updated + %3 unchanged + %4 excluded</numerusform>
            <numerusform>%Ln records = %1 inserted + %2 updated + %3 unchanged + %4 excluded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln value(s) did not fit, first %2 on line %3.</source>
        <translation>
            <numerusform>%1: %Ln value did not fit, first %2 on line %3.</numerusform>
            <numerusform>%1: %Ln values did not fit, first %2 on line %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln value(s) had a zone offset, first %2 on line %3.</source>
        <translation>
            <numerusform>%1: %Ln value had a zone offset, first %2 on line %3.</numerusform>
            <numerusform>%1: %Ln values had a zone offset, first %2 on line %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln row(s) removed, %2 restored.</source>
        <translation>
            <numerusform>%1: %Ln row removed, %2 restored.</numerusform>
            <numerusform>%1: %Ln rows removed, %2 restored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out at the end: %Ln row(s), from %1 on.</source>
        <translation>
            <numerusform>Left out at the end: %Ln row, from %1 on.</numerusform>
            <numerusform>Left out at the end: %Ln rows, from %1 on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sheet has %Ln merged range(s). Each has its value in its first cell, and NULL in the others.</source>
        <translation>
            <numerusform>The sheet has %Ln merged range. Each has its value in its first cell, and NULL in the others.</numerusform>
            <numerusform>The sheet has %Ln merged ranges. Each has its value in its first cell, and NULL in the others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) have spaces around them.</source>
        <translation>
            <numerusform>%Ln value has spaces around it.</numerusform>
            <numerusform>%Ln values have spaces around them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) hold only spaces.</source>
        <translation>
            <numerusform>%Ln value holds only spaces.</numerusform>
            <numerusform>%Ln values hold only spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln date(s) lie centuries away, such as %1.</source>
        <translation>
            <numerusform>%Ln date lies centuries away, such as %1.</numerusform>
            <numerusform>%Ln dates lie centuries away, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln value(s) are negative, down to %1.</source>
        <translation>
            <numerusform>Only %Ln value is negative, down to %1.</numerusform>
            <numerusform>Only %Ln values are negative, down to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) break the pattern %1, such as %2.</source>
        <translation>
            <numerusform>%Ln value breaks the pattern %1, such as %2.</numerusform>
            <numerusform>%Ln values break the pattern %1, such as %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s): %1 to %2</source>
        <translation>
            <numerusform>%Ln file: %1 to %2</numerusform>
            <numerusform>%Ln files: %1 to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln system(s)</source>
        <translation>
            <numerusform>%Ln system</numerusform>
            <numerusform>%Ln systems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feed(s)</source>
        <translation>
            <numerusform>%Ln feed</numerusform>
            <numerusform>%Ln feeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln record(s)</source>
        <translation>
            <numerusform>%1, %Ln record</numerusform>
            <numerusform>%1, %Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeat(s)</source>
        <translation>
            <numerusform>%Ln repeat</numerusform>
            <numerusform>%Ln repeats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln empty</source>
        <translation>
            <numerusform>%Ln empty</numerusform>
            <numerusform>%Ln empty</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other file(s): %1</source>
        <translation>
            <numerusform>%Ln other file: %1</numerusform>
            <numerusform>%Ln other files: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln record(s)</source>
        <translation>
            <numerusform>%1 · %Ln record</numerusform>
            <numerusform>%1 · %Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 is up to date, with %Ln row(s).</source>
        <translation>
            <numerusform>%1: %2 is up to date, with %Ln row.</numerusform>
            <numerusform>%1: %2 is up to date, with %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: wrote %2 of its %Ln row(s) to %3, as version %4.</source>
        <translation>
            <numerusform>%1: wrote %2 of its %Ln row to %3, as version %4.</numerusform>
            <numerusform>%1: wrote %2 of its %Ln rows to %3, as version %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %1 records are out of scope, and do not land.</source>
        <translation>
            <numerusform>%Ln of %1 records are out of scope, and do not land.</numerusform>
            <numerusform>%Ln of %1 records are out of scope, and do not land.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) running</source>
        <translation>
            <numerusform>%Ln table running</numerusform>
            <numerusform>%Ln tables running</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) landed</source>
        <translation>
            <numerusform>%Ln table landed</numerusform>
            <numerusform>%Ln tables landed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) skipped</source>
        <translation>
            <numerusform>%Ln table skipped</numerusform>
            <numerusform>%Ln tables skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) refused</source>
        <translation>
            <numerusform>%Ln table refused</numerusform>
            <numerusform>%Ln tables refused</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) failed</source>
        <translation>
            <numerusform>%Ln table failed</numerusform>
            <numerusform>%Ln tables failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) cancelled</source>
        <translation>
            <numerusform>%Ln table cancelled</numerusform>
            <numerusform>%Ln tables cancelled</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) undone</source>
        <translation>
            <numerusform>%Ln table undone</numerusform>
            <numerusform>%Ln tables undone</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) planned</source>
        <translation>
            <numerusform>%Ln table planned</numerusform>
            <numerusform>%Ln tables planned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of it were written again outside Ingot, or restored from a backup. Any edits would be lost.</source>
        <translation>
            <numerusform>%Ln row of it was written again outside Ingot, or restored from a backup. Any edits would be lost.</numerusform>
            <numerusform>%Ln rows of it were written again outside Ingot, or restored from a backup. Any edits would be lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) = %1 inserted + %2 excluded</source>
        <translation>
            <numerusform>%Ln record = %1 inserted + %2 excluded</numerusform>
            <numerusform>%Ln records = %1 inserted + %2 excluded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1.%2 goes, with its %Ln row(s), its indexes, the rows kept for Undo and any kept originals. Its loads stay in the ledger, and any masks and scope stay with its name. This cannot be undone.</source>
        <translation>
            <numerusform>%1.%2 goes, with its %Ln row, its indexes, the rows kept for Undo and any kept originals. Its loads stay in the ledger, and any masks and scope stay with its name. This cannot be undone.</numerusform>
            <numerusform>%1.%2 goes, with its %Ln rows, its indexes, the rows kept for Undo and any kept originals. Its loads stay in the ledger, and any masks and scope stay with its name. This cannot be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) below the header are no records, and do not land: %1.</source>
        <translation>
            <numerusform>%Ln line below the header is no record, and does not land: %1.</numerusform>
            <numerusform>%Ln lines below the header are no records, and do not land: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more total(s) do not add up.</source>
        <translation>
            <numerusform>%Ln more total does not add up.</numerusform>
            <numerusform>%Ln more totals do not add up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln total(s) that the file states agree with its records.</source>
        <translation>
            <numerusform>%Ln total that the file states agrees with its records.</numerusform>
            <numerusform>%Ln totals that the file states agree with its records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file holds %1 tables, and only %2 is taken. The others have %Ln record(s), which do not land: %3.</source>
        <translation>
            <numerusform>The file holds %1 tables, and only %2 is taken. The others have %Ln record, which does not land: %3.</numerusform>
            <numerusform>The file holds %1 tables, and only %2 is taken. The others have %Ln records, which do not land: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 (%3) marks a missing value, and lands as NULL in %Ln record(s).</source>
        <translation>
            <numerusform>%1: %2 (%3) marks a missing value, and lands as NULL in %Ln record.</numerusform>
            <numerusform>%1: %2 (%3) marks a missing value, and lands as NULL in %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Part %1 of %2 is not in the recipe, so its %Ln record(s) do not land.</source>
        <translation>
            <numerusform>Part %1 of %2 is not in the recipe, so its %Ln record does not land.</numerusform>
            <numerusform>Part %1 of %2 is not in the recipe, so its %Ln records do not land.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only its %Ln present value(s)</source>
        <translation>
            <numerusform>Only its %Ln present value</numerusform>
            <numerusform>Only its %Ln present values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln record(s) for their sender in %1.</source>
        <translation>
            <numerusform>Saved %Ln record for their sender in %1.</numerusform>
            <numerusform>Saved %Ln records for their sender in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is empty in %Ln record(s), or %2. Earlier it was in at most %3.</source>
        <translation>
            <numerusform>%1 is empty in %Ln record, or %2. Earlier it was in at most %3.</numerusform>
            <numerusform>%1 is empty in %Ln records, or %2. Earlier it was in at most %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has the new value %2 in %Ln record(s). Earlier it had only %3.</source>
        <translation>
            <numerusform>%1 has the new value %2 in %Ln record. Earlier it had only %3.</numerusform>
            <numerusform>%1 has the new value %2 in %Ln records. Earlier it had only %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 repeats in %Ln record(s), or %2. Earlier it did in at most %3.</source>
        <translation>
            <numerusform>%1 repeats in %Ln record, or %2. Earlier it did in at most %3.</numerusform>
            <numerusform>%1 repeats in %Ln records, or %2. Earlier it did in at most %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has %Ln record(s). Earlier deliveries had %1.</source>
        <translation>
            <numerusform>The file has %Ln record. Earlier deliveries had %1.</numerusform>
            <numerusform>The file has %Ln records. Earlier deliveries had %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), or %1, repeat another in every value. Earlier at most %2 did.</source>
        <translation>
            <numerusform>%Ln record, or %1, repeat another in every value. Earlier at most %2 did.</numerusform>
            <numerusform>%Ln records, or %1, repeat another in every value. Earlier at most %2 did.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln check(s) name a value of a masked column, and are left out.</source>
        <translation>
            <numerusform>%Ln check names a value of a masked column, and is left out.</numerusform>
            <numerusform>%Ln checks name a value of a masked column, and are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot become %2 as it is: %Ln value(s) might not keep their meaning, such as %3. They can be moved to _rescued, and leave NULL.</source>
        <translation>
            <numerusform>%1 cannot become %2 as it is: %Ln value might not keep its meaning, namely %3. It can be moved to _rescued, and leave NULL.</numerusform>
            <numerusform>%1 cannot become %2 as it is: %Ln values might not keep their meaning, such as %3. They can be moved to _rescued, and leave NULL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) fail</source>
        <translation>
            <numerusform>%Ln row fails</numerusform>
            <numerusform>%Ln rows fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) repeat %1</source>
        <translation>
            <numerusform>%Ln row repeats %1</numerusform>
            <numerusform>%Ln rows repeat %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln value</numerusform>
            <numerusform>%Ln values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) repeat. Their equal rows are paired first, and the others in their order.</source>
        <translation>
            <numerusform>%Ln key repeats. Its equal rows are paired first, and the others in their order.</numerusform>
            <numerusform>%Ln keys repeat. Their equal rows are paired first, and the others in their order.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In load %1, %2 failed for %Ln row(s). As the tables are now, it fails for %3.</source>
        <translation>
            <numerusform>In load %1, %2 failed for %Ln row. As the tables are now, it fails for %3.</numerusform>
            <numerusform>In load %1, %2 failed for %Ln rows. As the tables are now, it fails for %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) did not get their old spelling back, because their rows were changed or removed since.</source>
        <translation>
            <numerusform>%Ln value did not get its old spelling back, because its row was changed or removed since.</numerusform>
            <numerusform>%Ln values did not get their old spelling back, because their rows were changed or removed since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln row(s) came into the source with %1 below the last load&apos;s mark, and did not land. An upsert that lands all again takes them.</source>
        <translation>
            <numerusform>At least %Ln row came into the source with %1 below the last load&apos;s mark, and did not land. An upsert that lands all again takes it.</numerusform>
            <numerusform>At least %Ln rows came into the source with %1 below the last load&apos;s mark, and did not land. An upsert that lands all again takes them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: asterisks stand for a number that was missing or too wide, and land as NULL in %Ln record(s).</source>
        <translation>
            <numerusform>%1: asterisks stand for a number that was missing or too wide, and land as NULL in %Ln record.</numerusform>
            <numerusform>%1: asterisks stand for a number that was missing or too wide, and land as NULL in %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are marked as deleted, and are left out.</source>
        <translation>
            <numerusform>%Ln row is marked as deleted, and is left out.</numerusform>
            <numerusform>%Ln rows are marked as deleted, and are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %Ln value(s) instead of %2</source>
        <translation>
            <numerusform>line %1 has %Ln value instead of %2</numerusform>
            <numerusform>line %1 has %Ln values instead of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) only lay out the page, and do not land. To land the first, choose the sheet &apos;layout 1&apos;.</source>
        <translation>
            <numerusform>%Ln table only lays out the page, and does not land. To land it, choose the sheet &apos;layout 1&apos;.</numerusform>
            <numerusform>%Ln tables only lay out the page, and do not land. To land the first, choose the sheet &apos;layout 1&apos;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ingot::app</name>
    <message numerus="yes">
        <source>: %Ln record(s); %1</source>
        <translation>
            <numerusform>: %Ln record; %1</numerusform>
            <numerusform>: %Ln records; %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undid %Ln load(s). %1</source>
        <translation>
            <numerusform>Undid %Ln load. %1</numerusform>
            <numerusform>Undid %Ln loads. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) skipped</source>
        <translation>
            <numerusform>%Ln file skipped</numerusform>
            <numerusform>%Ln files skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln file(s) that do not look like data: %1. Name one to load it, or land them with --files.</source>
        <translation>
            <numerusform>Passed over %Ln file that does not look like data: %1. Name one to load it, or land them with --files.</numerusform>
            <numerusform>Passed over %Ln files that do not look like data: %1. Name one to load it, or land them with --files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s) in %1.</source>
        <translation>
            <numerusform>Saved %Ln file in %1.</numerusform>
            <numerusform>Saved %Ln files in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln bar(s)</source>
        <translation>
            <numerusform>%1: %Ln bar</numerusform>
            <numerusform>%1: %Ln bars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln symbol(s)</source>
        <translation>
            <numerusform>%Ln symbol</numerusform>
            <numerusform>%Ln symbols</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln defect(s)</source>
        <translation>
            <numerusform>%Ln defect</numerusform>
            <numerusform>%Ln defects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln unreadable row</numerusform>
            <numerusform>%Ln unreadable rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln check(s) pass</source>
        <translation>
            <numerusform>%1: %2 of %Ln check passes</numerusform>
            <numerusform>%1: %2 of %Ln checks pass</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln check(s) failed</source>
        <translation>
            <numerusform>%Ln check failed</numerusform>
            <numerusform>%Ln checks failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s) in %1.</source>
        <translation>
            <numerusform>Saved %Ln row in %1.</numerusform>
            <numerusform>Saved %Ln rows in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) were moved to _rescued.</source>
        <translation>
            <numerusform>%Ln value was moved to _rescued.</numerusform>
            <numerusform>%Ln values were moved to _rescued.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ingot::models</name>
    <message numerus="yes">
        <source>%Ln table(s) took over the mode and the column choices of the last load.</source>
        <translation>
            <numerusform>%Ln table took over the mode and the column choices of the last load.</numerusform>
            <numerusform>%Ln tables took over the mode and the column choices of the last load.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) with rescued values</source>
        <translation>
            <numerusform>%Ln record with rescued values</numerusform>
            <numerusform>%Ln records with rescued values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) in %1</source>
        <translation>
            <numerusform>%Ln row in %1</numerusform>
            <numerusform>%Ln rows in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a new table, typed from all of %Ln file(s)</source>
        <translation>
            <numerusform>a new table, typed from all of %Ln file</numerusform>
            <numerusform>a new table, typed from all of %Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bar(s), %1 to %2</source>
        <translation>
            <numerusform>%Ln bar, %1 to %2</numerusform>
            <numerusform>%Ln bars, %1 to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 and %Ln more</numerusform>
            <numerusform>%1 and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s) in %1.</source>
        <translation>
            <numerusform>Saved %Ln file in %1.</numerusform>
            <numerusform>Saved %Ln files in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), %1</source>
        <translation>
            <numerusform>%Ln file, %1</numerusform>
            <numerusform>%Ln files, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln table(s); search to see the others</source>
        <translation>
            <numerusform>%1 of %Ln table; search to see the others</numerusform>
            <numerusform>%1 of %Ln tables; search to see the others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loaded table(s)</source>
        <translation>
            <numerusform>%Ln loaded table</numerusform>
            <numerusform>%Ln loaded tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), where this table usually gets %1.</source>
        <translation>
            <numerusform>%Ln record, where this table usually gets %1.</numerusform>
            <numerusform>%Ln records, where this table usually gets %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln record(s) in %2</source>
        <translation>
            <numerusform>%1: %Ln record in %2</numerusform>
            <numerusform>%1: %Ln records in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln gap(s)</source>
        <translation>
            <numerusform>%Ln gap</numerusform>
            <numerusform>%Ln gaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln symbol(s), %1 with gaps</source>
        <translation>
            <numerusform>%Ln symbol, %1 with gaps</numerusform>
            <numerusform>%Ln symbols, %1 with gaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Load %1 wrote %Ln bar(s); the old values are no longer kept</source>
        <translation>
            <numerusform>Load %1 wrote %Ln bar; the old values are no longer kept</numerusform>
            <numerusform>Load %1 wrote %Ln bars; the old values are no longer kept</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading… %Ln bar(s)</source>
        <translation>
            <numerusform>Reading… %Ln bar</numerusform>
            <numerusform>Reading… %Ln bars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of the %Ln bar(s) lacks all four prices. Check that the right columns are chosen.</source>
        <translation>
            <numerusform>Its one bar lacks all four prices. Check that the right columns are chosen.</numerusform>
            <numerusform>Each of the %Ln bars lacks all four prices. Check that the right columns are chosen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln defect(s)</source>
        <translation>
            <numerusform>%Ln defect</numerusform>
            <numerusform>%Ln defects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bar(s) of the highlighted load</source>
        <translation>
            <numerusform>%Ln bar of the highlighted load</numerusform>
            <numerusform>%Ln bars of the highlighted load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln weekday(s) without a bar after %1</source>
        <translation>
            <numerusform>%Ln weekday without a bar after %1</numerusform>
            <numerusform>%Ln weekdays without a bar after %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) without a bar after %1</source>
        <translation>
            <numerusform>%Ln minute without a bar after %1</numerusform>
            <numerusform>%Ln minutes without a bar after %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bar(s) %1 times higher, up to %2</source>
        <translation>
            <numerusform>%Ln bar %1 times higher, up to %2</numerusform>
            <numerusform>%Ln bars %1 times higher, up to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bar(s) %1 times lower, up to %2</source>
        <translation>
            <numerusform>%Ln bar %1 times lower, up to %2</numerusform>
            <numerusform>%Ln bars %1 times lower, up to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln unreadable</source>
        <translation>
            <numerusform>%1, %Ln unreadable</numerusform>
            <numerusform>%1, %Ln unreadable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln unreadable row</numerusform>
            <numerusform>%Ln unreadable rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln character</numerusform>
            <numerusform>%Ln characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln row(s), in %1. An export has them all.</source>
        <translation>
            <numerusform>The first %Ln row, in %1. An export has them all.</numerusform>
            <numerusform>The first %Ln rows, in %1. An export has them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s) in %1.</source>
        <translation>
            <numerusform>Saved %Ln row in %1.</numerusform>
            <numerusform>Saved %Ln rows in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) ago</source>
        <translation>
            <numerusform>%Ln minute ago</numerusform>
            <numerusform>%Ln minutes ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) ago</source>
        <translation>
            <numerusform>%Ln hour ago</numerusform>
            <numerusform>%Ln hours ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) ago</source>
        <translation>
            <numerusform>%Ln day ago</numerusform>
            <numerusform>%Ln days ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; %Ln row(s) changed since</source>
        <translation>
            <numerusform>%1; %Ln row changed since</numerusform>
            <numerusform>%1; %Ln rows changed since</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sample of %Ln row(s) from all over the table</source>
        <translation>
            <numerusform>A sample of %Ln row from all over the table</numerusform>
            <numerusform>A sample of %Ln rows from all over the table</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln row(s)</source>
        <translation>
            <numerusform>The first %Ln row</numerusform>
            <numerusform>The first %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln row(s)</source>
        <translation>
            <numerusform>Its %Ln row</numerusform>
            <numerusform>All %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the empty values are the empty string, not NULL.</source>
        <translation>
            <numerusform>%Ln of the empty values is the empty string, not NULL.</numerusform>
            <numerusform>%Ln of the empty values are the empty string, not NULL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matching row(s)</source>
        <translation>
            <numerusform>%Ln matching row</numerusform>
            <numerusform>%Ln matching rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln column</numerusform>
            <numerusform>%Ln columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It failed in %1 of the last %Ln load(s).</source>
        <translation>
            <numerusform>It failed in %1 of the last %Ln load.</numerusform>
            <numerusform>It failed in %1 of the last %Ln loads.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln check(s) pass. They run on every load.</source>
        <translation>
            <numerusform>%1 of %Ln check passes. It runs on every load.</numerusform>
            <numerusform>%1 of %Ln checks pass. They run on every load.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rebuilt %1, and moved %Ln value(s) to _rescued.</source>
        <translation>
            <numerusform>Rebuilt %1, and moved %Ln value to _rescued.</numerusform>
            <numerusform>Rebuilt %1, and moved %Ln values to _rescued.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln hour</numerusform>
            <numerusform>%Ln hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln doubt(s)</source>
        <translation>
            <numerusform>%Ln doubt</numerusform>
            <numerusform>%Ln doubts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a sample of %Ln record(s)</source>
        <translation>
            <numerusform>a sample of %Ln record</numerusform>
            <numerusform>a sample of %Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln listed</source>
        <translation>
            <numerusform>%Ln listed</numerusform>
            <numerusform>%Ln listed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln selected</numerusform>
            <numerusform>%Ln selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln row(s)</source>
        <translation>
            <numerusform>about %Ln row</numerusform>
            <numerusform>about %Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ingot::ui</name>
    <message numerus="yes">
        <source>Show %Ln record(s)</source>
        <translation>
            <numerusform>Show %Ln record</numerusform>
            <numerusform>Show %Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Load %Ln table(s)</source>
        <translation>
            <numerusform>Load %Ln table</numerusform>
            <numerusform>Load %Ln tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Load %Ln selected table(s)</source>
        <translation>
            <numerusform>Load %Ln selected table</numerusform>
            <numerusform>Load %Ln selected tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Load all %Ln table(s)</source>
        <translation>
            <numerusform>Load %Ln table</numerusform>
            <numerusform>Load all %Ln tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s), started %1</source>
        <translation>
            <numerusform>%Ln table, started %1</numerusform>
            <numerusform>%Ln tables, started %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln load(s) of %1</source>
        <translation>
            <numerusform>%Ln load of %1</numerusform>
            <numerusform>%Ln loads of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln day(s)</source>
        <translation>
            <numerusform>The last %Ln day</numerusform>
            <numerusform>The last %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln bar(s)</source>
        <translation>
            <numerusform>Of %Ln bar</numerusform>
            <numerusform>Of %Ln bars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The data suggests %Ln check(s), and fails %1 of them today.</source>
        <translation>
            <numerusform>The data suggests %Ln check, and fails %1 of them today.</numerusform>
            <numerusform>The data suggests %Ln checks, and fails %1 of them today.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln check(s) run on every load of this table.</source>
        <translation>
            <numerusform>%Ln check runs on every load of this table.</numerusform>
            <numerusform>%Ln checks run on every load of this table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) with rescued values</source>
        <translation>
            <numerusform>%Ln record with rescued values</numerusform>
            <numerusform>%Ln records with rescued values</numerusform>
        </translation>
    </message>
</context>
</TS>
