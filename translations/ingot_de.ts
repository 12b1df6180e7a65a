<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>ingot</name>
    <message numerus="yes">
        <source>%Ln file(s): %1 to %2</source>
        <translation>
            <numerusform>%Ln Datei: %1 bis %2</numerusform>
            <numerusform>%Ln Dateien: %1 bis %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln system(s)</source>
        <translation>
            <numerusform>%Ln System</numerusform>
            <numerusform>%Ln Systeme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feed(s)</source>
        <translation>
            <numerusform>%Ln Feed</numerusform>
            <numerusform>%Ln Feeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a finding, which would show its values.</source>
        <translation>%1 hat einen Befund, der Werte daraus zeigen würde.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Eigentümer</translation>
    </message>
    <message>
        <source>Who answers for this data</source>
        <translation>Wer diese Daten verantwortet</translation>
    </message>
    <message>
        <source>Business process</source>
        <translation>Geschäftsprozess</translation>
    </message>
    <message>
        <source>What the system supports</source>
        <translation>Was das System unterstützt</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Dokumentation</translation>
    </message>
    <message>
        <source>Where the data model or catalog is</source>
        <translation>Wo Datenmodell oder Katalog liegen</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>How the data is stored</source>
        <translation>Wie die Daten gespeichert sind</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>File extracts, an API, or the database itself</source>
        <translation>Dateiauszüge, eine API oder die Datenbank selbst</translation>
    </message>
    <message>
        <source>Authentication</source>
        <translation>Anmeldung</translation>
    </message>
    <message>
        <source>The method, such as an SSH key or a VPN; never the secret</source>
        <translation>Das Verfahren, etwa SSH-Schlüssel oder VPN; nie das Geheimnis</translation>
    </message>
    <message>
        <source>Extracts</source>
        <translation>Auszüge</translation>
    </message>
    <message>
        <source>Full: each holds everything</source>
        <translation>Voll: jeder enthält alles</translation>
    </message>
    <message>
        <source>Incremental: each holds what is new or changed</source>
        <translation>Inkrementell: jeder enthält Neues und Geändertes</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>Only the latest state matters</source>
        <translation>Nur der letzte Stand zählt</translation>
    </message>
    <message>
        <source>Every extract must be kept</source>
        <translation>Jeder Auszug muss erhalten bleiben</translation>
    </message>
    <message>
        <source>Expected size</source>
        <translation>Erwartete Größe</translation>
    </message>
    <message>
        <source>Of an extract</source>
        <translation>Eines Auszugs</translation>
    </message>
    <message>
        <source>Limits on the source</source>
        <translation>Grenzen der Quelle</translation>
    </message>
    <message>
        <source>When, and how hard, it may be read</source>
        <translation>Wann und wie stark sie gelesen werden darf</translation>
    </message>
    <message>
        <source>File extracts</source>
        <translation>Dateiauszüge</translation>
    </message>
    <message>
        <source>File extracts, dated %1 to %2</source>
        <translation>Dateiauszüge vom %1 bis %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln record(s)</source>
        <translation>
            <numerusform>%1, %Ln Datensatz</numerusform>
            <numerusform>%1, %Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>Append: every extract is kept, and _load_id tells them apart.</source>
        <translation>Anhängen: Jeder Auszug bleibt erhalten, und _load_id unterscheidet sie.</translation>
    </message>
    <message>
        <source>Replace, with the latest file alone: each extract holds everything.</source>
        <translation>Ersetzen, nur mit der neuesten Datei: Jeder Auszug enthält alles.</translation>
    </message>
    <message>
        <source>Replace: each extract holds everything.</source>
        <translation>Ersetzen: Jeder Auszug enthält alles.</translation>
    </message>
    <message>
        <source>Append: no key is unique, so a changed row cannot be told from a new one.</source>
        <translation>Anhängen: Kein Schlüssel ist eindeutig, daher sind geänderte Zeilen nicht von neuen zu unterscheiden.</translation>
    </message>
    <message>
        <source>Upsert on %1: new rows are added, and changed ones corrected.</source>
        <translation>Upsert über %1: Neue Zeilen werden ergänzt, geänderte korrigiert.</translation>
    </message>
    <message>
        <source>without the prefix %1</source>
        <translation>ohne das Präfix %1</translation>
    </message>
    <message>
        <source>with the prefix %1</source>
        <translation>mit dem Präfix %1</translation>
    </message>
    <message>
        <source>ignoring case and punctuation</source>
        <translation>ungeachtet Großschreibung und Satzzeichen</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeat(s)</source>
        <translation>
            <numerusform>%Ln Wiederholung</numerusform>
            <numerusform>%Ln Wiederholungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln empty</source>
        <translation>
            <numerusform>%Ln leer</numerusform>
            <numerusform>%Ln leer</numerusform>
        </translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>Eindeutig</translation>
    </message>
    <message>
        <source>Nearly unique: %1</source>
        <translation>Fast eindeutig: %1</translation>
    </message>
    <message>
        <source>%1, within the first file</source>
        <translation>%1, in der ersten Datei</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Birth date</source>
        <translation>Geburtsdatum</translation>
    </message>
    <message>
        <source>IBAN</source>
        <translation>IBAN</translation>
    </message>
    <message>
        <source>Card number</source>
        <translation>Kartennummer</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Official number</source>
        <translation>Amtliche Nummer</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Feed</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other file(s): %1</source>
        <translation>
            <numerusform>%Ln weitere Datei: %1</numerusform>
            <numerusform>%Ln weitere Dateien: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>No column, or pair of columns, is unique.</source>
        <translation>Keine Spalte und kein Spaltenpaar ist eindeutig.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Joins</translation>
    </message>
    <message>
        <source>No column&apos;s values are found in a key of another feed.</source>
        <translation>Die Werte keiner Spalte kommen im Schlüssel eines anderen Feeds vor.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Orphans</source>
        <translation>Waisen</translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Personendaten</translation>
    </message>
    <message>
        <source>No column looks personal.</source>
        <translation>Keine Spalte wirkt personenbezogen.</translation>
    </message>
    <message>
        <source>This report shows no values of these columns.</source>
        <translation>Dieser Bericht zeigt keine Werte dieser Spalten.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Wirkt wie</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Still to ask</source>
        <translation>Offene Fragen</translation>
    </message>
    <message>
        <source>Files without a source system</source>
        <translation>Dateien ohne Quellsystem</translation>
    </message>
    <message>
        <source>Source system %1</source>
        <translation>Quellsystem %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln record(s)</source>
        <translation>
            <numerusform>%1 · %Ln Datensatz</numerusform>
            <numerusform>%1 · %Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Source report: %1</source>
        <translation>Quellbericht: %1</translation>
    </message>
    <message>
        <source>%1 holds a Delta table that is not an export of %2. Choose another folder.</source>
        <translation>%1 enthält eine Delta-Tabelle, die kein Export von %2 ist. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is text in the lake, because no Delta type holds all of its values.</source>
        <translation>%1 ist im Lake Text, weil kein Delta-Typ alle Werte fasst.</translation>
    </message>
    <message>
        <source>%1 has got a mask or a scope, so the files of its earlier versions were deleted from the lake.</source>
        <translation>%1 hat eine Maske oder einen Umfang erhalten, daher wurden die Dateien früherer Versionen aus dem Lake gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 is up to date, with %Ln row(s).</source>
        <translation>
            <numerusform>%1: %2 ist aktuell, mit %Ln Zeile.</numerusform>
            <numerusform>%1: %2 ist aktuell, mit %Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: wrote %2 of its %Ln row(s) to %3, as version %4.</source>
        <translation>
            <numerusform>%1: %2 von %Ln Zeile nach %3 geschrieben, als Version %4.</numerusform>
            <numerusform>%1: %2 von %Ln Zeilen nach %3 geschrieben, als Version %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be a folder&apos;s name. Rename the table.</source>
        <translation>%1 ist als Ordnername nicht möglich. Benennen Sie die Tabelle um.</translation>
    </message>
    <message>
        <source>%1: this dialect does not read %2.</source>
        <translation>%1: Dieser Dialekt liest %2 nicht.</translation>
    </message>
    <message>
        <source>its line ends differently from the others</source>
        <translation>seine Zeile endet anders als die übrigen</translation>
    </message>
    <message>
        <source>on line %1, %2.</source>
        <translation>in Zeile %1: %2.</translation>
    </message>
    <message>
        <source>scripts read delimited text, and this is %1.</source>
        <translation>Skripte lesen Text mit Trennzeichen, und dies ist %1.</translation>
    </message>
    <message>
        <source>scripts do not unpack files.</source>
        <translation>Skripte entpacken keine Dateien.</translation>
    </message>
    <message>
        <source>its name holds a control character.</source>
        <translation>der Name enthält ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>the record on line %1 %2, and only Ingot rescues such records.</source>
        <translation>der Datensatz in Zeile %1 %2, und nur Ingot rettet solche Datensätze.</translation>
    </message>
    <message>
        <source>it has title lines or several header rows, which only Ingot passes over.</source>
        <translation>die Datei hat Titelzeilen oder mehrere Kopfzeilen, die nur Ingot überspringt.</translation>
    </message>
    <message>
        <source>only Ingot passes over the blank row above line %1.</source>
        <translation>nur Ingot überspringt die Leerzeile über Zeile %1.</translation>
    </message>
    <message>
        <source>only Ingot passes over the blank rows or the footer at its start or end.</source>
        <translation>nur Ingot überspringt die Leerzeilen oder die Fußzeile am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>its first value starts with a byte-order mark.</source>
        <translation>der erste Wert beginnt mit einer Byte-Order-Mark.</translation>
    </message>
    <message>
        <source>it is not strict CSV</source>
        <translation>es ist kein striktes CSV</translation>
    </message>
    <message>
        <source>only Ingot reads %1 as %2 of %3</source>
        <translation>nur Ingot liest %1 als %2 von %3</translation>
    </message>
    <message>
        <source>it has a mask or a scope, and a script would send the values to the server first.</source>
        <translation>es gibt eine Maske oder einen Umfang, und ein Skript würde die Werte zuerst an den Server senden.</translation>
    </message>
    <message>
        <source>only Ingot adds a partition for each day, or keeps originals.</source>
        <translation>nur Ingot legt je Tag eine Partition an oder bewahrt Originale auf.</translation>
    </message>
    <message>
        <source>No script can load %1 as Ingot does: %2</source>
        <translation>Kein Skript kann %1 so laden wie Ingot: %2</translation>
    </message>
    <message>
        <source>this dialect can append and replace, and the mode is %1.</source>
        <translation>dieser Dialekt kann anhängen und ersetzen, und der Modus ist %1.</translation>
    </message>
    <message>
        <source>this dialect gives no surrogate id.</source>
        <translation>dieser Dialekt vergibt keine Surrogat-ID.</translation>
    </message>
    <message>
        <source>%1 needs more than 38 digits.</source>
        <translation>%1 braucht mehr als 38 Stellen.</translation>
    </message>
    <message>
        <source>this dialect has no type %1 for %2.</source>
        <translation>dieser Dialekt hat keinen Typ %1 für %2.</translation>
    </message>
    <message>
        <source>its name cannot be a folder&apos;s.</source>
        <translation>der Name ist als Ordnername nicht möglich.</translation>
    </message>
    <message>
        <source>this dialect does not land whole records as JSON.</source>
        <translation>dieser Dialekt lädt keine ganzen Datensätze als JSON.</translation>
    </message>
    <message>
        <source>%1: this dialect would turn its empty strings into NULL.</source>
        <translation>%1: Dieser Dialekt würde leere Zeichenfolgen zu NULL machen.</translation>
    </message>
    <message>
        <source>Land each record whole, as JSON</source>
        <translation>Jeden Datensatz ganz als JSON laden</translation>
    </message>
    <message>
        <source>Make the column text</source>
        <translation>Spalte zu Text machen</translation>
    </message>
    <message>
        <source>Leave the column out</source>
        <translation>Spalte weglassen</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Check its permissions and its drive.</source>
        <translation>%1 ist nicht lesbar: %2. Prüfen Sie Berechtigungen und Laufwerk.</translation>
    </message>
    <message>
        <source>%1 has over %2 members. Split it.</source>
        <translation>%1 hat über %2 Einträge. Teilen Sie das Archiv auf.</translation>
    </message>
    <message>
        <source>it ends early</source>
        <translation>sie endet vorzeitig</translation>
    </message>
    <message>
        <source>%1 has no member %2.</source>
        <translation>%1 hat keinen Eintrag %2.</translation>
    </message>
    <message>
        <source>%1 is encrypted. Unpack it with its password, and load the files.</source>
        <translation>%1 ist verschlüsselt. Entpacken Sie das Archiv mit seinem Passwort und laden Sie die Dateien.</translation>
    </message>
    <message>
        <source>the compressed data ends early</source>
        <translation>die komprimierten Daten enden vorzeitig</translation>
    </message>
    <message>
        <source>%1 expands to over 1 GB and over %2 times its size, which no real data does. If it is genuine, unpack it first.</source>
        <translation>%1 wächst entpackt auf über 1 GB und über das %2-Fache, was echte Daten nicht tun. Ist die Datei echt, entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>%1 is not an archive, so it has no member %2.</source>
        <translation>%1 ist kein Archiv und hat daher keinen Eintrag %2.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short: %2. Get a fresh copy of it.</source>
        <translation>Die Datei %1 ist beschädigt oder abgeschnitten: %2. Besorgen Sie eine neue Kopie.</translation>
    </message>
    <message>
        <source>OpenSSL could not compute an HMAC.</source>
        <translation>OpenSSL konnte keinen HMAC berechnen.</translation>
    </message>
    <message>
        <source>Remove that rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>%1 has no column %2 to mask or to keep records by, so nothing of it is loaded.</source>
        <translation>%1 hat keine Spalte %2 zum Maskieren oder zur Auswahl von Datensätzen, daher wird nichts davon geladen.</translation>
    </message>
    <message>
        <source>A hash needs a secret key for %1. Set INGOT_MASK_KEY, or choose Mask key in the Sources menu of the window.</source>
        <translation>Ein Hash braucht einen geheimen Schlüssel für %1. Setzen Sie INGOT_MASK_KEY oder wählen Sie im Fenster „Maskenschlüssel“ im Menü „Quellen“.</translation>
    </message>
    <message>
        <source>Redact instead</source>
        <translation>Stattdessen schwärzen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Redact</source>
        <translation>Schwärzen</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>(withheld)</source>
        <translation>(verborgen)</translation>
    </message>
    <message>
        <source>%1 is an archive with no data files in it.</source>
        <translation>%1 ist ein Archiv ohne Datendateien.</translation>
    </message>
    <message>
        <source>%1 is an archive inside an archive. Unpack the outer one first.</source>
        <translation>%1 ist ein Archiv in einem Archiv. Entpacken Sie zuerst das äußere.</translation>
    </message>
    <message>
        <source>%1 has over %2 different keys or columns.</source>
        <translation>%1 hat über %2 verschiedene Schlüssel oder Spalten.</translation>
    </message>
    <message>
        <source>A record of %1 is larger than %2 MB, the most that one may hold. Choose where the records are, or split it.</source>
        <translation>Ein Datensatz von %1 überschreitet die Höchstgröße von %2 MB. Wählen Sie, wo die Datensätze liegen, oder teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>No file matches %1. Check the folder and the pattern.</source>
        <translation>Keine Datei passt zu %1. Prüfen Sie Ordner und Muster.</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path.</source>
        <translation>%1 existiert nicht. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>%1 is not a regular file. Save its content to a file, and load that.</source>
        <translation>%1 ist keine reguläre Datei. Speichern Sie den Inhalt in einer Datei und laden Sie diese.</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Load it again once it is complete.</source>
        <translation>%1 hat sich beim Lesen geändert. Laden Sie die Datei erneut, sobald sie vollständig ist.</translation>
    </message>
    <message>
        <source>record %1 does not match the schema</source>
        <translation>Datensatz %1 passt nicht zum Schema</translation>
    </message>
    <message>
        <source>a block ends early, or is larger than 256 MB</source>
        <translation>ein Block endet vorzeitig oder ist größer als 256 MB</translation>
    </message>
    <message>
        <source>%1 uses the codec %2. Write it with deflate, snappy or zstandard.</source>
        <translation>%1 nutzt den Codec %2. Schreiben Sie die Datei mit deflate, snappy oder zstandard.</translation>
    </message>
    <message>
        <source>the block after record %1 cannot be unpacked</source>
        <translation>der Block nach Datensatz %1 lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>its schema uses the unknown type %1</source>
        <translation>ihr Schema nutzt den unbekannten Typ %1</translation>
    </message>
    <message>
        <source>its reader stopped without a word.</source>
        <translation>das Leseprogramm brach ohne Meldung ab.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, the most that a file may be to land as a row.</source>
        <translation>%1 ist größer als %2 MB, die Höchstgröße für eine Datei, die als Zeile geladen wird.</translation>
    </message>
    <message>
        <source>The table starts on line %1. What stands above it is not loaded: %2.</source>
        <translation>Die Tabelle beginnt in Zeile %1. Was darüber steht, wird nicht geladen: %2.</translation>
    </message>
    <message>
        <source>Start at line 1</source>
        <translation>Ab Zeile 1 lesen</translation>
    </message>
    <message>
        <source>Take one header row</source>
        <translation>Eine Kopfzeile nehmen</translation>
    </message>
    <message>
        <source>The first row reads like a record, so the columns are numbered.</source>
        <translation>Die erste Zeile wirkt wie ein Datensatz, daher werden die Spalten nummeriert.</translation>
    </message>
    <message>
        <source>%1 header rows were joined into the names.</source>
        <translation>%1 Kopfzeilen wurden zu den Namen verbunden.</translation>
    </message>
    <message>
        <source>The file is not UTF-8. It was read as %1, which gives %2.</source>
        <translation>Die Datei ist nicht UTF-8. Sie wurde als %1 gelesen, was %2 ergibt.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Als %1 lesen</translation>
    </message>
    <message>
        <source>%1 is empty. Check that its export finished.</source>
        <translation>%1 ist leer. Prüfen Sie, ob der Export abgeschlossen wurde.</translation>
    </message>
    <message>
        <source>%1 is a binary file (%2), and not tabular. Export it as CSV from the program that made it.</source>
        <translation>%1 ist eine Binärdatei (%2) und keine Tabelle. Exportieren Sie sie aus dem erzeugenden Programm als CSV.</translation>
    </message>
    <message>
        <source>Land it as bytes</source>
        <translation>Als Bytes laden</translation>
    </message>
    <message>
        <source>The text could not be decoded (%1). Try another encoding.</source>
        <translation>Der Text ließ sich nicht dekodieren (%1). Versuchen Sie eine andere Kodierung.</translation>
    </message>
    <message>
        <source>%1 has nothing after line %2. Skip fewer lines.</source>
        <translation>%1 enthält nach Zeile %2 nichts. Überspringen Sie weniger Zeilen.</translation>
    </message>
    <message>
        <source>%1 is empty: it holds only blank lines. Check that its export finished.</source>
        <translation>%1 ist leer und enthält nur Leerzeilen. Prüfen Sie, ob der Export abgeschlossen wurde.</translation>
    </message>
    <message>
        <source>Line %1 is longer than %2 MB, the most that one record may hold. Check that the file is delimited text with line breaks, or split the value.</source>
        <translation>Zeile %1 ist länger als %2 MB, die Höchstgröße eines Datensatzes. Prüfen Sie, ob die Datei Text mit Trennzeichen und Zeilenumbrüchen ist, oder teilen Sie den Wert auf.</translation>
    </message>
    <message>
        <source>%1 nests deeper than %2 levels, on line %3.</source>
        <translation>%1 ist in Zeile %3 tiefer als %2 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>the JSON ends in the middle of a value, on line %1</source>
        <translation>das JSON endet mitten in einem Wert, in Zeile %1</translation>
    </message>
    <message>
        <source>%1 cannot be read as JSON, on line %2, at byte %3: %4 Correct it there.</source>
        <translation>%1 ist nicht als JSON lesbar, in Zeile %2, bei Byte %3: %4 Korrigieren Sie es dort.</translation>
    </message>
    <message>
        <source>%1 has no records at %2. Try one of: %3</source>
        <translation>%1 hat keine Datensätze unter %2. Zur Wahl stehen: %3</translation>
    </message>
    <message>
        <source>The records are at %1.</source>
        <translation>Die Datensätze liegen unter %1.</translation>
    </message>
    <message>
        <source>The records are at %1. Left outside, and not loaded: %2.</source>
        <translation>Die Datensätze liegen unter %1. Außerhalb und nicht geladen: %2.</translation>
    </message>
    <message>
        <source>Take the whole document</source>
        <translation>Ganzes Dokument nehmen</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>%1 uses the external entity %2, and Ingot opens no other file or address. Write its text into the document.</source>
        <translation>%1 nutzt die externe Entität %2, und Ingot öffnet keine andere Datei oder Adresse. Schreiben Sie deren Text ins Dokument.</translation>
    </message>
    <message>
        <source>the XML ends in the middle of an element, on line %1</source>
        <translation>das XML endet mitten in einem Element, in Zeile %1</translation>
    </message>
    <message>
        <source>%1 is not usable XML, on line %2: %3.</source>
        <translation>%1 ist kein brauchbares XML, in Zeile %2: %3.</translation>
    </message>
    <message>
        <source>%1 is not valid YAML, on line %2: %3. Correct it there.</source>
        <translation>%1 ist kein gültiges YAML, in Zeile %2: %3. Korrigieren Sie es dort.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>it nests deeper than %1 levels.</source>
        <translation>es ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>its aliases expand to over a hundred times what is written.</source>
        <translation>die Aliase ergeben mehr als das Hundertfache des Geschriebenen.</translation>
    </message>
    <message>
        <source>an alias refers to no anchor that is complete by then.</source>
        <translation>ein Alias verweist auf keinen bis dahin vollständigen Anker.</translation>
    </message>
    <message>
        <source>only mappings can be merged.</source>
        <translation>nur Zuordnungen lassen sich zusammenführen.</translation>
    </message>
    <message>
        <source>%1 is larger than 512 MB, the most for an xls file. Save it as xlsx.</source>
        <translation>%1 ist größer als 512 MB, die Höchstgröße für xls-Dateien. Speichern Sie die Datei als xlsx.</translation>
    </message>
    <message>
        <source>its sectors form a loop</source>
        <translation>ihre Sektoren bilden eine Schleife</translation>
    </message>
    <message>
        <source>%1 repeats values into over %2 cells. Clear the cells beyond its table.</source>
        <translation>%1 wiederholt Werte in über %2 Zellen. Leeren Sie die Zellen außerhalb der Tabelle.</translation>
    </message>
    <message>
        <source>a cell of row %1 is out of place</source>
        <translation>eine Zelle der Zeile %1 steht am falschen Platz</translation>
    </message>
    <message>
        <source>%1 is empty: it has no cell with a value.</source>
        <translation>%1 ist leer: Keine Zelle hat einen Wert.</translation>
    </message>
    <message>
        <source>Land them as records</source>
        <translation>Als Datensätze laden</translation>
    </message>
    <message>
        <source>Formulas were saved without their results, first in row %1, and land as NULL. Open the workbook in a spreadsheet, and save it.</source>
        <translation>Formeln wurden ohne Ergebnis gespeichert, zuerst in Zeile %1, und werden als NULL geladen. Öffnen Sie die Mappe in einer Tabellenkalkulation und speichern Sie sie.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet has %Ln merged range(s). Each has its value in its first cell, and NULL in the others.</source>
        <translation>
            <numerusform>Das Blatt hat %Ln verbundenen Bereich. Sein Wert steht in der ersten Zelle, in den übrigen NULL.</numerusform>
            <numerusform>Das Blatt hat %Ln verbundene Bereiche. Ihr Wert steht jeweils in der ersten Zelle, in den übrigen NULL.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no sheet %2. Its sheets are: %3.</source>
        <translation>%1 hat kein Blatt %2. Vorhandene Blätter: %3.</translation>
    </message>
    <message>
        <source>%1 is encrypted with a password. Open it in a spreadsheet, and save it without one.</source>
        <translation>%1 ist mit einem Passwort verschlüsselt. Öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie ohne Passwort.</translation>
    </message>
    <message>
        <source>it ends in the middle of a value</source>
        <translation>sie endet mitten in einem Wert</translation>
    </message>
    <message>
        <source>%1 is an Office file, but no workbook of Excel 97 or later. Save its table as xlsx or CSV.</source>
        <translation>%1 ist eine Office-Datei, aber keine Mappe von Excel 97 oder neuer. Speichern Sie die Tabelle als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>a cell of row %1 refers to text that is missing</source>
        <translation>eine Zelle der Zeile %1 verweist auf fehlenden Text</translation>
    </message>
    <message>
        <source>The workbook holds over 1 GB of distinct text. Save its sheets as CSV.</source>
        <translation>Die Mappe enthält über 1 GB verschiedenen Text. Speichern Sie ihre Blätter als CSV.</translation>
    </message>
    <message>
        <source>PostgreSQL does not run as root, and there is no postgres account. Run Ingot as another user.</source>
        <translation>PostgreSQL läuft nicht als root, und es gibt kein Konto postgres. Starten Sie Ingot als anderer Benutzer.</translation>
    </message>
    <message>
        <source>The private database in %1 could not be set up: %2</source>
        <translation>Die private Datenbank in %1 ließ sich nicht einrichten: %2</translation>
    </message>
    <message>
        <source>delimiter %1</source>
        <translation>Trennzeichen %1</translation>
    </message>
    <message>
        <source>backslash escapes</source>
        <translation>Backslash-Escapes</translation>
    </message>
    <message>
        <source>records at %1</source>
        <translation>Datensätze unter %1</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Scannt</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Bereitet vor</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Publishing</source>
        <translation>Übernimmt</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 could not be restored: %2. Nothing was changed.</source>
        <translation>%1 ließ sich nicht wiederherstellen: %2. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Restored %1. What the private database held is kept as the database ingot_before_restore, until the next restore.</source>
        <translation>%1 wiederhergestellt. Der bisherige Inhalt der privaten Datenbank bleibt bis zur nächsten Wiederherstellung als Datenbank ingot_before_restore erhalten.</translation>
    </message>
    <message>
        <source>This would also change rows of %1, through the constraint %2. Deal with the rows that refer to this table first.</source>
        <translation>Dies würde über den Constraint %2 auch Zeilen von %1 ändern. Kümmern Sie sich zuerst um die Zeilen, die auf diese Tabelle verweisen.</translation>
    </message>
    <message>
        <source>There is no table %1.%2, but there is %1.%3, which differs only in case.</source>
        <translation>Es gibt keine Tabelle %1.%2, aber %1.%3, die sich nur in der Großschreibung unterscheidet.</translation>
    </message>
    <message>
        <source>Load into that</source>
        <translation>In diese laden</translation>
    </message>
    <message>
        <source>%1.%2 is not a table that can be loaded. Choose another name.</source>
        <translation>%1.%2 ist keine Tabelle, in die geladen werden kann. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Ask the database&apos;s owner for that privilege, or load into a schema of your own.</source>
        <translation>Bitten Sie den Eigentümer der Datenbank um dieses Recht oder laden Sie in ein eigenes Schema.</translation>
    </message>
    <message>
        <source>Free some space on the server&apos;s disk, then load again.</source>
        <translation>Schaffen Sie Platz auf dem Datenträger des Servers und laden Sie erneut.</translation>
    </message>
    <message>
        <source>Try again when that has finished.</source>
        <translation>Versuchen Sie es erneut, wenn das beendet ist.</translation>
    </message>
    <message>
        <source>Remove what depends on it first.</source>
        <translation>Entfernen Sie zuerst, was davon abhängt.</translation>
    </message>
    <message>
        <source>Correct the source, or choose a mode that replaces or updates rows.</source>
        <translation>Korrigieren Sie die Quelle oder wählen Sie einen Modus, der Zeilen ersetzt oder aktualisiert.</translation>
    </message>
    <message>
        <source>Correct the source, or the rows that the constraint is about.</source>
        <translation>Korrigieren Sie die Quelle oder die Zeilen, die der Constraint betrifft.</translation>
    </message>
    <message>
        <source>Could not connect to %1: %2 Check the host, port, database, user and password.</source>
        <translation>Keine Verbindung zu %1: %2 Prüfen Sie Host, Port, Datenbank, Benutzer und Passwort.</translation>
    </message>
    <message>
        <source>%1 is older than PostgreSQL 13, the oldest version that Ingot works with.</source>
        <translation>%1 ist älter als PostgreSQL 13, die älteste Version, mit der Ingot arbeitet.</translation>
    </message>
    <message>
        <source>COPY cannot be used here. Write a SELECT.</source>
        <translation>COPY ist hier nicht möglich. Schreiben Sie ein SELECT.</translation>
    </message>
    <message>
        <source>The server rolled the transaction back.</source>
        <translation>Der Server hat die Transaktion zurückgerollt.</translation>
    </message>
    <message>
        <source>Waiting for a lock held by %1</source>
        <translation>Wartet auf eine Sperre von %1</translation>
    </message>
    <message>
        <source>The connection to %1 was lost: %2</source>
        <translation>Die Verbindung zu %1 ging verloren: %2</translation>
    </message>
    <message>
        <source>The lock is held by %1.</source>
        <translation>Die Sperre hält %1.</translation>
    </message>
    <message>
        <source>The connection string is not valid. Write it as &quot;host=… dbname=… user=…&quot; or as postgresql://user@host/dbname, with any @, / or % in a password percent-encoded.</source>
        <translation>Die Verbindungszeichenfolge ist ungültig. Schreiben Sie sie als &quot;host=… dbname=… user=…&quot; oder als postgresql://user@host/dbname, wobei @, / und % im Passwort prozentkodiert sein müssen.</translation>
    </message>
    <message>
        <source>service %1</source>
        <translation>Dienst %1</translation>
    </message>
    <message>
        <source>%1, line %2: write it as NAME=value.</source>
        <translation>%1, Zeile %2: Schreiben Sie sie als NAME=Wert.</translation>
    </message>
    <message>
        <source>%1 sets no PG variable. Write lines such as PGHOST=… and PGDATABASE=….</source>
        <translation>%1 setzt keine PG-Variable. Schreiben Sie Zeilen wie PGHOST=… und PGDATABASE=….</translation>
    </message>
    <message>
        <source>A row of PostgreSQL holds 8 kB, not counting long values.</source>
        <translation>Eine Zeile in PostgreSQL fasst 8 kB, lange Werte nicht mitgezählt.</translation>
    </message>
    <message>
        <source>the private database</source>
        <translation>private Datenbank</translation>
    </message>
    <message>
        <source>%1 lacks the slice column %2.</source>
        <translation>In %1 fehlt die Segmentspalte %2.</translation>
    </message>
    <message>
        <source>%1 does not fit %2 of %3, which is %4.</source>
        <translation>%1 passt nicht in %2 von %3 (Typ %4).</translation>
    </message>
    <message>
        <source>%1 is not of the slice %2.</source>
        <translation>%1 gehört nicht zum Segment %2.</translation>
    </message>
    <message>
        <source>the record is malformed, so its slice is not certain. Correct it.</source>
        <translation>der Datensatz ist fehlerhaft, daher ist sein Segment unsicher. Korrigieren Sie ihn.</translation>
    </message>
    <message>
        <source>%1 is %2, but the slice being replaced is %3. Check that this is the right file.</source>
        <translation>%1 ist %2, ersetzt wird aber das Segment %3. Prüfen Sie, ob dies die richtige Datei ist.</translation>
    </message>
    <message>
        <source>%1 has over %2 slices. An upsert on it as the key fits better.</source>
        <translation>%1 hat über %2 Segmente. Ein Upsert mit dieser Spalte als Schlüssel passt besser.</translation>
    </message>
    <message>
        <source>Several files hold the same slice, and it becomes the rows of them all.</source>
        <translation>Mehrere Dateien enthalten dasselbe Segment; es erhält die Zeilen aus allen.</translation>
    </message>
    <message>
        <source>the slice %1 = %2</source>
        <translation>das Segment %1 = %2</translation>
    </message>
    <message>
        <source>This would take %1 from %2 rows down to %3, under half. Check that the source is complete.</source>
        <translation>Dies würde %1 von %2 auf %3 Zeilen verkleinern, unter die Hälfte. Prüfen Sie, ob die Quelle vollständig ist.</translation>
    </message>
    <message>
        <source>Replace them anyway</source>
        <translation>Trotzdem ersetzen</translation>
    </message>
    <message>
        <source>Only %1 of the %2 old rows of %3 could be deleted. Look for a trigger, rule or policy on the table.</source>
        <translation>Nur %1 der %2 alten Zeilen ließen sich löschen (betrifft %3). Suchen Sie nach einem Trigger, einer Regel oder Policy der Tabelle.</translation>
    </message>
    <message>
        <source>%1 rows were sent, but %2 holds %3 of them, so the load was taken back. Look for a trigger or rule on the table.</source>
        <translation>%1 Zeilen wurden gesendet, aber %2 enthält %3 davon, daher wurde der Ladelauf zurückgenommen. Suchen Sie nach einem Trigger oder einer Regel der Tabelle.</translation>
    </message>
    <message>
        <source>The ledger in schema %1 was made by a later version of Ingot. Upgrade Ingot.</source>
        <translation>Das Journal im Schema %1 stammt von einer neueren Ingot-Version. Aktualisieren Sie Ingot.</translation>
    </message>
    <message>
        <source>Ingot or the server stopped during this load. Nothing of it landed.</source>
        <translation>Ingot oder der Server wurde während dieses Ladelaufs beendet. Nichts davon wurde geladen.</translation>
    </message>
    <message>
        <source>The ledger of schema %1 has no load %2. The history lists its loads.</source>
        <translation>Das Journal des Schemas %1 hat keinen Ladelauf %2. Die Historie nennt seine Ladeläufe.</translation>
    </message>
    <message>
        <source>Load %1: %2, %3</source>
        <translation>Ladelauf %1: %2, %3</translation>
    </message>
    <message>
        <source>The plan of load %1</source>
        <translation>Der Plan von Ladelauf %1</translation>
    </message>
    <message>
        <source>%1 has changed since load %2, and no original was kept.</source>
        <translation>%1 hat sich seit Ladelauf %2 geändert, und kein Original wurde aufbewahrt.</translation>
    </message>
    <message>
        <source>%1 is gone, and load %2 kept no original.</source>
        <translation>%1 fehlt, und Ladelauf %2 hat kein Original aufbewahrt.</translation>
    </message>
    <message>
        <source>The original of load %1 could not be restored: %2.</source>
        <translation>Das Original von Ladelauf %1 ließ sich nicht wiederherstellen: %2.</translation>
    </message>
    <message>
        <source>Load %1 hashed with another key, so equal values in %2 would no longer match. Use that key.</source>
        <translation>Ladelauf %1 hat mit einem anderen Schlüssel gehasht, daher würden gleiche Werte in %2 nicht mehr übereinstimmen. Verwenden Sie jenen Schlüssel.</translation>
    </message>
    <message>
        <source>Load with this key</source>
        <translation>Mit diesem Schlüssel laden</translation>
    </message>
    <message>
        <source>The message was removed when the table got a mask.</source>
        <translation>Die Meldung wurde entfernt, als die Tabelle eine Maske erhielt.</translation>
    </message>
    <message>
        <source>The masks or the scope are new, so the rows and originals kept from earlier loads of %1 are dropped, and so are the values quoted in their ledger rows. Neither those loads nor this one can be undone.</source>
        <translation>Die Masken oder der Umfang sind neu. Daher werden die aus früheren Ladeläufen von %1 aufbewahrten Zeilen und Originale gelöscht, ebenso die in deren Journalzeilen zitierten Werte. Weder jene Ladeläufe noch dieser lassen sich rückgängig machen.</translation>
    </message>
    <message>
        <source>What other roles kept is theirs to drop.</source>
        <translation>Was andere Rollen aufbewahrt haben, müssen diese selbst löschen.</translation>
    </message>
    <message>
        <source>The private database in %1 was made by PostgreSQL %2, which is no longer installed. Install postgresql-%2. Nothing was changed.</source>
        <translation>Die private Datenbank in %1 stammt von PostgreSQL %2, das nicht mehr installiert ist. Installieren Sie postgresql-%2. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s server is not installed. Install the package postgresql, or connect to another server.</source>
        <translation>Der PostgreSQL-Server ist nicht installiert. Installieren Sie das Paket postgresql oder verbinden Sie sich mit einem anderen Server.</translation>
    </message>
    <message>
        <source>The private database did not start: %1 Its log is %2.</source>
        <translation>Die private Datenbank ist nicht gestartet: %1 Ihr Protokoll ist %2.</translation>
    </message>
    <message>
        <source>The private database does not answer. Its log is %1.</source>
        <translation>Die private Datenbank antwortet nicht. Ihr Protokoll ist %1.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>In the source</source>
        <translation>In der Quelle</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Rows read back</source>
        <translation>Rückgelesene Zeilen</translation>
    </message>
    <message>
        <source>Rows removed</source>
        <translation>Entfernte Zeilen</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>Andere Zeilen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace slice</source>
        <translation>Je Segment</translation>
    </message>
    <message>
        <source>Upsert</source>
        <translation>Upsert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) = %1 inserted + %2 updated + %3 unchanged + %4 excluded</source>
        <translation>
            <numerusform>%Ln Datensatz = %1 eingefügt + %2 aktualisiert + %3 unverändert + %4 ausgeschlossen</numerusform>
            <numerusform>%Ln Datensätze = %1 eingefügt + %2 aktualisiert + %3 unverändert + %4 ausgeschlossen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 excluded</source>
        <translation>%1, %2 ausgeschlossen</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Extracted</source>
        <translation>Extrahiert</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Vorbereiten</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Übernahme</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Receipt for load %1: %2</source>
        <translation>Beleg für Ladelauf %1: %2</translation>
    </message>
    <message>
        <source>%1 already stands in the table, from load %2.</source>
        <translation>%1 steht schon in der Tabelle, aus Ladelauf %2.</translation>
    </message>
    <message>
        <source>Land it again</source>
        <translation>Erneut laden</translation>
    </message>
    <message>
        <source>Some rows of %1 still stand in %2, from load %3, and appending it would double them.</source>
        <translation>Einige Zeilen von %1 stehen noch in %2, aus Ladelauf %3, und Anhängen würde sie verdoppeln.</translation>
    </message>
    <message>
        <source>Replace the table</source>
        <translation>Tabelle ersetzen</translation>
    </message>
    <message>
        <source>Append anyway</source>
        <translation>Trotzdem anhängen</translation>
    </message>
    <message>
        <source>%1 already holds rows from an earlier %2 (load %3), which had other content or settings. Appending this one could double them.</source>
        <translation>%1 enthält schon Zeilen einer früheren Datei %2 (Ladelauf %3) mit anderem Inhalt oder anderen Einstellungen. Anhängen könnte sie verdoppeln.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln value(s) did not fit, first %2 on line %3.</source>
        <translation>
            <numerusform>%1: %Ln Wert passte nicht: %2 in Zeile %3.</numerusform>
            <numerusform>%1: %Ln Werte passten nicht, zuerst %2 in Zeile %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln value(s) had a zone offset, first %2 on line %3.</source>
        <translation>
            <numerusform>%1: %Ln Wert hatte einen Zeitzonenversatz: %2 in Zeile %3.</numerusform>
            <numerusform>%1: %Ln Werte hatten einen Zeitzonenversatz, zuerst %2 in Zeile %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The instant lands, and the text is in _rescued.</source>
        <translation>Der Zeitpunkt wird geladen, der Text steht in _rescued.</translation>
    </message>
    <message>
        <source>The text is in _rescued. A row that exists keeps its value, and a new one has NULL.</source>
        <translation>Der Text steht in _rescued. Eine vorhandene Zeile behält ihren Wert, eine neue erhält NULL.</translation>
    </message>
    <message>
        <source>NULL lands, and the text is in _rescued.</source>
        <translation>NULL wird geladen, der Text steht in _rescued.</translation>
    </message>
    <message>
        <source>the key %1 is %2, which does not fit %3.</source>
        <translation>der Schlüssel %1 ist %2, was nicht zu %3 passt.</translation>
    </message>
    <message>
        <source>the key %1 is empty. Correct the record, or choose another key.</source>
        <translation>der Schlüssel %1 ist leer. Korrigieren Sie den Datensatz oder wählen Sie einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>More than %1 values of %2 in %3 do not fit its type, %4. The first is %5, on line %6.</source>
        <translation>Mehr als %1 Werte von %2 in %3 passen nicht zum Typ %4. Der erste ist %5, in Zeile %6.</translation>
    </message>
    <message>
        <source>Rescue them all</source>
        <translation>Alle retten</translation>
    </message>
    <message>
        <source>%1 %2, and %3 has no _rescued column to keep it in. Correct the record.</source>
        <translation>%1 %2, und %3 hat keine Spalte _rescued, um ihn aufzubewahren. Korrigieren Sie den Datensatz.</translation>
    </message>
    <message>
        <source>Record %1 of %2 (line %3): %4</source>
        <translation>Datensatz %1 von %2 (Zeile %3): %4</translation>
    </message>
    <message>
        <source>%1 of %2 is %3, which cannot hold %4 unchanged. Correct the source, or change the column.</source>
        <translation>%1 von %2 ist %3 und kann %4 nicht unverändert aufnehmen. Korrigieren Sie die Quelle oder ändern Sie die Spalte.</translation>
    </message>
    <message>
        <source>%1 is damaged, or was saved by a later version of Ingot.</source>
        <translation>%1 ist beschädigt oder stammt von einer neueren Ingot-Version.</translation>
    </message>
    <message>
        <source>No connection is called %1. Save one in the window&apos;s Connect dialog.</source>
        <translation>Keine Verbindung heißt %1. Speichern Sie eine im Dialog „Verbindungen“ des Fensters.</translation>
    </message>
    <message>
        <source>The content of %1 no longer matches its hash.</source>
        <translation>Der Inhalt von %1 passt nicht mehr zu seinem Hash.</translation>
    </message>
    <message>
        <source>Ingot did not make %1, and changes only its own tables.</source>
        <translation>Ingot hat %1 nicht angelegt und ändert nur eigene Tabellen.</translation>
    </message>
    <message>
        <source>The history of %1.%2 is protected. Lift the protection first.</source>
        <translation>Die Historie von %1.%2 ist geschützt. Heben Sie zuerst den Schutz auf.</translation>
    </message>
    <message>
        <source>%1 cannot be a table&apos;s name. Use 1 to 63 bytes, not starting with _ingot_.</source>
        <translation>%1 ist als Tabellenname nicht möglich. Verwenden Sie 1 bis 63 Bytes, ohne _ingot_ am Anfang.</translation>
    </message>
    <message>
        <source>%1 cannot be given the type %2.</source>
        <translation>%1 kann den Typ %2 nicht erhalten.</translation>
    </message>
    <message>
        <source>The memory ran out.</source>
        <translation>Der Arbeitsspeicher ist erschöpft.</translation>
    </message>
    <message>
        <source>Not loaded, because a table&apos;s files land together or not at all: %1</source>
        <translation>Nicht geladen, weil die Dateien einer Tabelle nur gemeinsam geladen werden: %1</translation>
    </message>
    <message>
        <source>The source has changed since its impact was shown. Try again, to see the new impact.</source>
        <translation>Die Quelle hat sich geändert, seit die Auswirkung gezeigt wurde. Versuchen Sie es erneut, um die neue zu sehen.</translation>
    </message>
    <message>
        <source>%1 cannot be a name: PostgreSQL allows 1 to 63 bytes.</source>
        <translation>%1 ist als Name nicht möglich: PostgreSQL erlaubt 1 bis 63 Bytes.</translation>
    </message>
    <message>
        <source>Names that start with _ingot_ are kept for Ingot&apos;s own tables. Choose another.</source>
        <translation>Namen, die mit _ingot_ beginnen, sind Ingots eigenen Tabellen vorbehalten. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Permission denied: this mode needs the privilege %1 on the table. Ask its owner for that.</source>
        <translation>Zugriff verweigert: Dieser Modus braucht das Recht %1 auf der Tabelle. Bitten Sie den Eigentümer darum.</translation>
    </message>
    <message>
        <source>The history of %1 is protected, so rows can only be appended to it.</source>
        <translation>Die Historie von %1 ist geschützt, daher lassen sich Zeilen nur anhängen.</translation>
    </message>
    <message>
        <source>Other tables inherit from %1, and their rows would be changed too. Only an append is safe here.</source>
        <translation>Andere Tabellen erben von %1, und auch ihre Zeilen würden geändert. Nur Anhängen ist hier sicher.</translation>
    </message>
    <message>
        <source>No original is kept, because it holds what the masks or the scope leave out.</source>
        <translation>Kein Original wird aufbewahrt, weil es enthält, was die Masken oder der Umfang auslassen.</translation>
    </message>
    <message>
        <source>The masks or the scope are new, so this load will drop all that was kept from earlier ones, and cannot be undone.</source>
        <translation>Die Masken oder der Umfang sind neu, daher löscht dieser Ladelauf alles aus früheren Aufbewahrte und lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Earlier loads of %1 had other masks, and their rows stay as they are. Replacing the table masks all of it.</source>
        <translation>Frühere Ladeläufe von %1 hatten andere Masken, und ihre Zeilen bleiben unverändert. Ersetzen maskiert die ganze Tabelle.</translation>
    </message>
    <message>
        <source>%1 was not loaded. %2</source>
        <translation>%1 wurde nicht geladen. %2</translation>
    </message>
    <message>
        <source>%1 It broke off during the commit, so the load is either wholly in %2 or not at all. The history will tell, once the server answers.</source>
        <translation>%1 Der Abbruch geschah beim Commit, daher steht der Ladelauf entweder ganz oder gar nicht in %2. Die Historie zeigt es, sobald der Server antwortet.</translation>
    </message>
    <message>
        <source>The key %1 repeats among the rows that %2 already holds (%3). Add a column to the key.</source>
        <translation>Der Schlüssel %1 wiederholt sich in den Zeilen, die %2 schon enthält (%3). Ergänzen Sie den Schlüssel um eine Spalte.</translation>
    </message>
    <message>
        <source>its status is %1, so nothing of it stands in the table.</source>
        <translation>sein Status ist %1, daher steht nichts davon in der Tabelle.</translation>
    </message>
    <message>
        <source>what it displaced was dropped when the table got a mask or a scope.</source>
        <translation>was er verdrängt hat, wurde gelöscht, als die Tabelle eine Maske oder einen Umfang erhielt.</translation>
    </message>
    <message>
        <source>Load %1 cannot be undone: %2</source>
        <translation>Ladelauf %1 lässt sich nicht rückgängig machen: %2</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>the history of %1 is protected. Lift the protection first.</source>
        <translation>die Historie von %1 ist geschützt. Heben Sie zuerst den Schutz auf.</translation>
    </message>
    <message>
        <source>the later load %1 (%2, %3) builds on it. Undo that first.</source>
        <translation>der spätere Ladelauf %1 (%2, %3) baut darauf auf. Machen Sie zuerst diesen rückgängig.</translation>
    </message>
    <message>
        <source>the keys that it wrote are known only to %1, who loaded it.</source>
        <translation>die geschriebenen Schlüssel kennt nur die Rolle %1, die ihn ausgeführt hat.</translation>
    </message>
    <message>
        <source>%1 has neither _load_id nor a primary key to tell its rows by.</source>
        <translation>%1 hat weder _load_id noch einen Primärschlüssel, um seine Zeilen zu erkennen.</translation>
    </message>
    <message>
        <source>it wrote %1 rows, and %2 now has %3 of it, so the table was changed since.</source>
        <translation>er schrieb %1 Zeilen, und %2 hat jetzt %3 davon; die Tabelle wurde also seither geändert.</translation>
    </message>
    <message>
        <source>the rows that it displaced are kept only for the table&apos;s last three such loads, and only for %1.</source>
        <translation>verdrängte Zeilen werden nur für die letzten drei solchen Ladeläufe der Tabelle aufbewahrt, und nur für %1.</translation>
    </message>
    <message>
        <source>Undo it anyway</source>
        <translation>Trotzdem rückgängig</translation>
    </message>
    <message>
        <source>only %1 of its %2 displaced rows could be put back.</source>
        <translation>nur %1 der %2 verdrängten Zeilen ließen sich wiederherstellen.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln row(s) removed, %2 restored.</source>
        <translation>
            <numerusform>%1: %Ln Zeile entfernt, %2 wiederhergestellt.</numerusform>
            <numerusform>%1: %Ln Zeilen entfernt, %2 wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other rows have come to need %1, which stays as it is.</source>
        <translation>%1 wird inzwischen von anderen Zeilen gebraucht und bleibt unverändert.</translation>
    </message>
    <message>
        <source>The table keeps its present structure: %1</source>
        <translation>Die Tabelle behält ihre jetzige Struktur: %1</translation>
    </message>
    <message>
        <source>The load made the table, so it is gone too.</source>
        <translation>Der Ladelauf hatte die Tabelle angelegt, daher ist auch sie entfernt.</translation>
    </message>
    <message>
        <source>%1 has no value for the key %2.</source>
        <translation>%1 hat keinen Wert für den Schlüssel %2.</translation>
    </message>
    <message>
        <source>Records %1 and %2 of %3 differ, but share the key %4 = %5. Add a column to the key.</source>
        <translation>Die Datensätze %1 und %2 von %3 unterscheiden sich, haben aber denselben Schlüssel %4 = %5. Ergänzen Sie den Schlüssel um eine Spalte.</translation>
    </message>
    <message>
        <source>Let the last one win</source>
        <translation>Den letzten nehmen</translation>
    </message>
    <message>
        <source>%1 no longer has the column %2, which load %3 filled.</source>
        <translation>%1 hat die Spalte %2 nicht mehr, die Ladelauf %3 gefüllt hat.</translation>
    </message>
    <message>
        <source>Load %1 cannot be verified: nothing in %2 tells its rows from others.</source>
        <translation>Ladelauf %1 lässt sich nicht prüfen: Nichts in %2 unterscheidet seine Zeilen von anderen.</translation>
    </message>
    <message>
        <source>The table has a row of this load that no record explains.</source>
        <translation>Die Tabelle hat eine Zeile dieses Ladelaufs, zu der es keinen Datensatz gibt.</translation>
    </message>
    <message>
        <source>Record %1 (line %2) has no row in the table.</source>
        <translation>Datensatz %1 (Zeile %2) hat keine Zeile in der Tabelle.</translation>
    </message>
    <message>
        <source>Record %1 (line %2): %3 is %4 in the source, and %5 in the table.</source>
        <translation>Datensatz %1 (Zeile %2): %3 ist %4 in der Quelle und %5 in der Tabelle.</translation>
    </message>
    <message numerus="yes">
        <source>%1 agrees with %2 in every value of %Ln record(s).</source>
        <translation>
            <numerusform>%1 stimmt mit %2 in jedem Wert von %Ln Datensatz überein.</numerusform>
            <numerusform>%1 stimmt mit %2 in jedem Wert von %Ln Datensätzen überein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 differs from %2 in %Ln row(s).</source>
        <translation>
            <numerusform>%1 weicht in %Ln Zeile von %2 ab.</numerusform>
            <numerusform>%1 weicht in %Ln Zeilen von %2 ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Load %1 cannot be verified: its status is %2.</source>
        <translation>Ladelauf %1 lässt sich nicht prüfen: Sein Status ist %2.</translation>
    </message>
    <message>
        <source>Load %1 hashed with another key. Verify it with that one.</source>
        <translation>Ladelauf %1 hat mit einem anderen Schlüssel gehasht. Prüfen Sie ihn mit jenem.</translation>
    </message>
    <message>
        <source>%1 must be a table of keys and values.</source>
        <translation>%1 muss eine Tabelle aus Schlüsseln und Werten sein.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>eine Liste von Texten in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 muss %2 sein.</translation>
    </message>
    <message>
        <source>%1 is not a setting. Those that may stand here are: %2.</source>
        <translation>%1 ist keine Einstellung. Hier sind möglich: %2.</translation>
    </message>
    <message>
        <source>one character or none</source>
        <translation>ein Zeichen oder none</translation>
    </message>
    <message>
        <source>a list of rising positions</source>
        <translation>eine Liste aufsteigender Positionen</translation>
    </message>
    <message>
        <source>auto or text</source>
        <translation>auto oder text</translation>
    </message>
    <message>
        <source>dmy or mdy</source>
        <translation>dmy oder mdy</translation>
    </message>
    <message>
        <source>a point or a comma</source>
        <translation>ein Punkt oder ein Komma</translation>
    </message>
    <message>
        <source>a type such as text, numeric or date</source>
        <translation>ein Typ wie text, numeric oder date</translation>
    </message>
    <message>
        <source>a time zone, or one of: %1</source>
        <translation>eine Zeitzone oder eines von %1</translation>
    </message>
    <message>
        <source>drop, redact or hash</source>
        <translation>drop, redact oder hash</translation>
    </message>
    <message>
        <source>a list of paths</source>
        <translation>eine Liste von Pfaden</translation>
    </message>
    <message>
        <source>a list that names at least one file</source>
        <translation>eine Liste mit mindestens einer Datei</translation>
    </message>
    <message>
        <source>append, replace, slice or upsert</source>
        <translation>append, replace, slice oder upsert</translation>
    </message>
    <message>
        <source>the table&apos;s name</source>
        <translation>der Name der Tabelle</translation>
    </message>
    <message>
        <source>given with mode = &quot;upsert&quot;, and only then</source>
        <translation>bei mode = &quot;upsert&quot;, und nur dann, angegeben</translation>
    </message>
    <message>
        <source>given with mode = &quot;slice&quot;, and only then</source>
        <translation>bei mode = &quot;slice&quot;, und nur dann, angegeben</translation>
    </message>
    <message>
        <source>%1 was saved by a later version of Ingot. Upgrade Ingot.</source>
        <translation>%1 stammt von einer neueren Ingot-Version. Aktualisieren Sie Ingot.</translation>
    </message>
    <message>
        <source>given at least once, as [[table]]</source>
        <translation>mindestens einmal als [[table]] angegeben</translation>
    </message>
    <message>
        <source>There are no data files in %1.</source>
        <translation>In %1 gibt es keine Datendateien.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>ein Datum</translation>
    </message>
    <message>
        <source>a date and time</source>
        <translation>ein Datum mit Uhrzeit</translation>
    </message>
    <message>
        <source>%1: %2 (%3) could be %4 or %5, and nothing in the file settles which.</source>
        <translation>%1: %2 (%3) könnte %4 oder %5 sein, und nichts in der Datei entscheidet das.</translation>
    </message>
    <message>
        <source>It stays text.</source>
        <translation>Die Spalte bleibt Text.</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Dezimalpunkt</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>2000 to 2099</source>
        <translation>2000 bis 2099</translation>
    </message>
    <message>
        <source>1900 to 1999</source>
        <translation>1900 bis 1999</translation>
    </message>
    <message>
        <source>1969 to 2068</source>
        <translation>1969 bis 2068</translation>
    </message>
    <message>
        <source>%1 stays text, because %2 (%3) may be a code that a number would not keep.</source>
        <translation>%1 bleibt Text, weil %2 (%3) ein Code sein kann, den eine Zahl nicht bewahren würde.</translation>
    </message>
    <message>
        <source>Make it a number</source>
        <translation>Als Zahl laden</translation>
    </message>
    <message>
        <source>%1 stays text, because a number would lose the sign in %2 (%3).</source>
        <translation>%1 bleibt Text, weil eine Zahl das Zeichen in %2 (%3) verlieren würde.</translation>
    </message>
    <message>
        <source>%1 stays text, because a timestamp would lose the offset in %2 (%3).</source>
        <translation>%1 bleibt Text, weil ein Zeitstempel den Versatz in %2 (%3) verlieren würde.</translation>
    </message>
    <message>
        <source>Land the instants</source>
        <translation>Zeitpunkte laden</translation>
    </message>
    <message>
        <source>%1 stays text, because a timestamp would lose digits of %2 (%3).</source>
        <translation>%1 bleibt Text, weil ein Zeitstempel Stellen von %2 (%3) verlieren würde.</translation>
    </message>
    <message>
        <source>%1 is %2 in all but %3 of %4 records: %5, %6. It stays text.</source>
        <translation>%1 ist %2, außer in %3 von %4 Datensätzen: %5, %6. Die Spalte bleibt Text.</translation>
    </message>
    <message>
        <source>Make it %1 and rescue that one</source>
        <translation>In %1 umwandeln, diesen retten</translation>
    </message>
    <message>
        <source>Make it %1 and rescue those</source>
        <translation>In %1 umwandeln, diese retten</translation>
    </message>
    <message>
        <source>%1 is timestamptz, but %2 (%3) states no time zone, and Ingot invents none. Name the zone as the column&apos;s format.</source>
        <translation>%1 ist timestamptz, aber %2 (%3) nennt keine Zeitzone, und Ingot erfindet keine. Geben Sie die Zone als Format der Spalte an.</translation>
    </message>
    <message>
        <source>They are UTC</source>
        <translation>Es ist UTC</translation>
    </message>
    <message>
        <source>%1 of the values of %2 do not fit %3, the first being %4 (%5).</source>
        <translation>%1 der Werte von %2 passen nicht zu %3, zuerst %4 (%5).</translation>
    </message>
    <message>
        <source>That stops a load into someone else&apos;s table.</source>
        <translation>Das stoppt einen Ladelauf in eine fremde Tabelle.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>Patterns: %1</source>
        <translation>Muster: %1</translation>
    </message>
    <message>
        <source>Every value is different.</source>
        <translation>Jeder Wert ist anders.</translation>
    </message>
    <message>
        <source>It has no values.</source>
        <translation>Sie hat keine Werte.</translation>
    </message>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1 %</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>The records of %1 seem to be at %2, but the last load had them at %3.</source>
        <translation>Die Datensätze von %1 scheinen unter %2 zu liegen, im letzten Ladelauf lagen sie aber unter %3.</translation>
    </message>
    <message>
        <source>%1 has %2 columns, and a PostgreSQL table holds at most %3, of which Ingot needs %4.</source>
        <translation>%1 hat %2 Spalten, und eine PostgreSQL-Tabelle fasst höchstens %3, wovon Ingot %4 braucht.</translation>
    </message>
    <message>
        <source>Land them in one table</source>
        <translation>In eine Tabelle laden</translation>
    </message>
    <message>
        <source>No column is called %1, so what was chosen for it has no effect.</source>
        <translation>Keine Spalte heißt %1, daher bleibt die Auswahl dafür wirkungslos.</translation>
    </message>
    <message>
        <source>%1 is not a type that Ingot can give to %2. Try one of: %3.</source>
        <translation>%1 ist kein Typ, den Ingot %2 geben kann. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>%1 cannot be given a fixed value, because that name is taken. Choose another name.</source>
        <translation>%1 kann keinen festen Wert erhalten, weil der Name vergeben ist. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The name %1 is taken by another column. Choose another.</source>
        <translation>Der Name %1 gehört schon einer anderen Spalte. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Every column is left out. Include at least one.</source>
        <translation>Alle Spalten sind weggelassen. Nehmen Sie mindestens eine auf.</translation>
    </message>
    <message>
        <source>%1 is not a format. Try a time zone, or one of: %2.</source>
        <translation>%1 ist kein Format. Versuchen Sie eine Zeitzone oder eines von: %2.</translation>
    </message>
    <message>
        <source>%1 has no column %2. Its columns are: %3.</source>
        <translation>%1 hat keine Spalte %2. Vorhandene Spalten: %3.</translation>
    </message>
    <message>
        <source>Choose the column that names the slice.</source>
        <translation>Wählen Sie die Spalte, die das Segment benennt.</translation>
    </message>
    <message>
        <source>Choose the columns that identify a row.</source>
        <translation>Wählen Sie die Spalten, die eine Zeile identifizieren.</translation>
    </message>
    <message>
        <source>An upsert needs a unique key, which a table partitioned by ingestion date cannot have.</source>
        <translation>Ein Upsert braucht einen eindeutigen Schlüssel, den eine nach Ladedatum partitionierte Tabelle nicht haben kann.</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>delimiter</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>The record on line %1 %2: %3.</source>
        <translation>Der Datensatz in Zeile %1 %2: %3.</translation>
    </message>
    <message>
        <source>The record on line %1 %2.</source>
        <translation>Der Datensatz in Zeile %1 %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more record(s) have the same flaw.</source>
        <translation>
            <numerusform>%Ln weiterer Datensatz hat denselben Fehler.</numerusform>
            <numerusform>%Ln weitere Datensätze haben denselben Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its values may have shifted past a mask or the scope, so it lands without them.</source>
        <translation>Seine Werte könnten an einer Maske oder dem Umfang vorbeigerutscht sein, daher wird er ohne sie geladen.</translation>
    </message>
    <message>
        <source>The raw text is kept in _rescued.</source>
        <translation>Der Rohtext bleibt in _rescued erhalten.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>has too few fields</source>
        <translation>hat zu wenige Felder</translation>
    </message>
    <message>
        <source>has too many fields</source>
        <translation>hat zu viele Felder</translation>
    </message>
    <message>
        <source>has a stray or unclosed quote</source>
        <translation>hat ein verirrtes oder nicht geschlossenes Anführungszeichen</translation>
    </message>
    <message>
        <source>has a value that crosses a column break</source>
        <translation>hat einen Wert, der eine Spaltengrenze überschreitet</translation>
    </message>
    <message>
        <source>has a NUL, or a byte that the encoding cannot explain</source>
        <translation>hat ein NUL oder ein Byte, das nicht zur Kodierung passt</translation>
    </message>
    <message>
        <source>repeats a key</source>
        <translation>wiederholt einen Schlüssel</translation>
    </message>
    <message>
        <source>is not valid JSON</source>
        <translation>ist kein gültiges JSON</translation>
    </message>
    <message>
        <source>Most likely an unquoted %1 in %2.</source>
        <translation>Vermutlich ein %1 ohne Anführungszeichen in %2.</translation>
    </message>
    <message>
        <source>Most likely %1 is missing.</source>
        <translation>Vermutlich fehlt %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out at the end: %Ln row(s), from %1 on.</source>
        <translation>
            <numerusform>Am Ende weggelassen: %Ln Zeile, ab %1.</numerusform>
            <numerusform>Am Ende weggelassen: %Ln Zeilen, ab %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Wieder aufnehmen</translation>
    </message>
    <message>
        <source>A quoted value that starts on line %1 holds further lines which look like records. It is read as one value.</source>
        <translation>Ein Wert in Anführungszeichen ab Zeile %1 enthält weitere Zeilen, die wie Datensätze wirken. Er wird als ein Wert gelesen.</translation>
    </message>
    <message>
        <source>Read quotes as text</source>
        <translation>Anführungszeichen als Text</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %1 records are out of scope, and do not land.</source>
        <translation>
            <numerusform>%Ln von %1 Datensätzen liegt außerhalb des Umfangs und wird nicht geladen.</numerusform>
            <numerusform>%Ln von %1 Datensätzen liegen außerhalb des Umfangs und werden nicht geladen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no records.</source>
        <translation>%1 hat keine Datensätze.</translation>
    </message>
    <message>
        <source>%1 has neither _load_id nor a primary key, so Undo and Verify will not be possible.</source>
        <translation>%1 hat weder _load_id noch einen Primärschlüssel, daher sind „Rückgängig“ und „Prüfen“ nicht möglich.</translation>
    </message>
    <message>
        <source>%1 has a trigger that may change rows as they land. Verify shows whether it did.</source>
        <translation>%1 hat einen Trigger, der Zeilen beim Laden ändern kann. „Prüfen“ zeigt, ob das geschah.</translation>
    </message>
    <message>
        <source>%1 computes its column %2 itself.</source>
        <translation>%1 berechnet die Spalte %2 selbst.</translation>
    </message>
    <message>
        <source>%1 goes into the column that holds %2. Check that they are in the same unit.</source>
        <translation>%1 kommt in die Spalte, die %2 enthält. Prüfen Sie, ob beide dieselbe Einheit haben.</translation>
    </message>
    <message>
        <source>%1 is new, and only the owner of %2 can add it.</source>
        <translation>%1 ist neu, und nur der Eigentümer von %2 kann die Spalte hinzufügen.</translation>
    </message>
    <message>
        <source>%1 is new, and is added to %2.</source>
        <translation>%1 ist neu und wird zu %2 hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 has no column %2, and Ingot alters only tables that it made. Add the column, or map it to another.</source>
        <translation>%1 hat keine Spalte %2, und Ingot ändert nur selbst angelegte Tabellen. Fügen Sie die Spalte hinzu oder ordnen Sie sie einer anderen zu.</translation>
    </message>
    <message>
        <source>%1 needs a value for %2 in each new row, and the source lacks it. Map a column to it, or give it a constant.</source>
        <translation>%1 braucht in jeder neuen Zeile einen Wert für %2, der in der Quelle fehlt. Ordnen Sie eine Spalte zu oder geben Sie eine Konstante an.</translation>
    </message>
    <message>
        <source>The source lacks %1. Any new row takes the default there, or NULL.</source>
        <translation>In der Quelle fehlt %1. Neue Zeilen erhalten dort den Standardwert oder NULL.</translation>
    </message>
    <message>
        <source>%1 changes from %2 to %3, which loses nothing.</source>
        <translation>%1 wechselt verlustfrei von %2 zu %3.</translation>
    </message>
    <message>
        <source>%1 would change from %2 to %3, but a view uses it, so it stays as it is.</source>
        <translation>%1 würde von %2 zu %3 wechseln, wird aber von einer Sicht genutzt und bleibt daher unverändert.</translation>
    </message>
    <message>
        <source>%1 would change from %2 to %3, but only the table&apos;s owner can do that.</source>
        <translation>%1 würde von %2 zu %3 wechseln, aber das kann nur der Eigentümer der Tabelle veranlassen.</translation>
    </message>
    <message>
        <source>%1 stays %2, as it is in the table. To change that, rebuild the table, or drop it and load its files again.</source>
        <translation>%1 bleibt %2, wie in der Tabelle. Um das zu ändern, bauen Sie die Tabelle um, oder löschen Sie sie und laden Sie ihre Dateien erneut.</translation>
    </message>
    <message>
        <source>%1 stays %2, as it is in the table.</source>
        <translation>%1 bleibt %2, wie in der Tabelle.</translation>
    </message>
    <message>
        <source>%1 has another date order or decimal mark than in earlier loads. It is read as this file has it.</source>
        <translation>%1 hat eine andere Datumsfolge oder ein anderes Dezimalzeichen als in früheren Ladeläufen. Gelesen wird wie in dieser Datei.</translation>
    </message>
    <message>
        <source>%1 read as %2 in the last load, and reads as %3 now.</source>
        <translation>%1 wurde im letzten Ladelauf als %2 gelesen, jetzt als %3.</translation>
    </message>
    <message>
        <source>%1 shares under half of its columns with %2, which only its name points to. Choose another table.</source>
        <translation>%1 teilt weniger als die Hälfte der Spalten mit %2, worauf nur der Name hinweist. Wählen Sie eine andere Tabelle.</translation>
    </message>
    <message>
        <source>Load it there anyway</source>
        <translation>Trotzdem dorthin laden</translation>
    </message>
    <message>
        <source>decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>two-digit years from %1</source>
        <translation>zweistellige Jahre ab %1</translation>
    </message>
    <message>
        <source>%1 is NULL</source>
        <translation>%1 ist NULL</translation>
    </message>
    <message>
        <source>%1 may be spellings of one value.</source>
        <translation>%1 sind vielleicht Schreibweisen desselben Werts.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) have spaces around them.</source>
        <translation>
            <numerusform>%Ln Wert ist von Leerzeichen umgeben.</numerusform>
            <numerusform>%Ln Werte sind von Leerzeichen umgeben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) hold only spaces.</source>
        <translation>
            <numerusform>%Ln Wert enthält nur Leerzeichen.</numerusform>
            <numerusform>%Ln Werte enthalten nur Leerzeichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln date(s) lie centuries away, such as %1.</source>
        <translation>
            <numerusform>%Ln Datum liegt Jahrhunderte entfernt: %1.</numerusform>
            <numerusform>%Ln Datumswerte liegen Jahrhunderte entfernt, etwa %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln value(s) are negative, down to %1.</source>
        <translation>
            <numerusform>Nur %Ln Wert ist negativ: %1.</numerusform>
            <numerusform>Nur %Ln Werte sind negativ, bis hinab zu %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) break the pattern %1, such as %2.</source>
        <translation>
            <numerusform>%Ln Wert weicht vom Muster %1 ab: %2.</numerusform>
            <numerusform>%Ln Werte weichen vom Muster %1 ab, etwa %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Landed</source>
        <comment>records</comment>
        <translation>Geladen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) running</source>
        <translation>
            <numerusform>%Ln Tabelle läuft</numerusform>
            <numerusform>%Ln Tabellen laufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) landed</source>
        <translation>
            <numerusform>%Ln Tabelle geladen</numerusform>
            <numerusform>%Ln Tabellen geladen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) skipped</source>
        <translation>
            <numerusform>%Ln Tabelle übersprungen</numerusform>
            <numerusform>%Ln Tabellen übersprungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) refused</source>
        <translation>
            <numerusform>%Ln Tabelle abgelehnt</numerusform>
            <numerusform>%Ln Tabellen abgelehnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) failed</source>
        <translation>
            <numerusform>%Ln Tabelle fehlgeschlagen</numerusform>
            <numerusform>%Ln Tabellen fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) cancelled</source>
        <translation>
            <numerusform>%Ln Tabelle abgebrochen</numerusform>
            <numerusform>%Ln Tabellen abgebrochen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) undone</source>
        <translation>
            <numerusform>%Ln Tabelle zurückgenommen</numerusform>
            <numerusform>%Ln Tabellen zurückgenommen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) planned</source>
        <translation>
            <numerusform>%Ln Tabelle geplant</numerusform>
            <numerusform>%Ln Tabellen geplant</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Try a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>%1 ist keine bekannte Kodierung. Versuchen Sie einen Namen wie UTF-8, windows-1252 oder Shift_JIS.</translation>
    </message>
    <message>
        <source>a key is a list or mapping, which no column can be named after.</source>
        <translation>ein Schlüssel ist eine Liste oder Zuordnung, nach der keine Spalte heißen kann.</translation>
    </message>
    <message>
        <source>a list in brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of it were written again outside Ingot, or restored from a backup. Any edits would be lost.</source>
        <translation>
            <numerusform>%Ln Zeile davon wurde außerhalb von Ingot neu geschrieben oder aus einer Sicherung geholt. Änderungen gingen verloren.</numerusform>
            <numerusform>%Ln Zeilen davon wurden außerhalb von Ingot neu geschrieben oder aus einer Sicherung geholt. Änderungen gingen verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 has no heading, so it may be only a gap within the values before it. Check the column breaks.</source>
        <translation>Spalte %1 hat keine Überschrift und ist vielleicht nur eine Lücke in den Werten davor. Prüfen Sie die Spaltengrenzen.</translation>
    </message>
    <message>
        <source>%1 is %2, which cannot name a slice. Choose another column.</source>
        <translation>%1 ist %2 und kann kein Segment benennen. Wählen Sie eine andere Spalte.</translation>
    </message>
    <message>
        <source>Most values of %1 could be read in two ways. They are read like %2 (%3), so check that this is no typo.</source>
        <translation>Die meisten Werte von %1 lassen sich auf zwei Arten lesen. Sie werden wie %2 (%3) gelesen; prüfen Sie, dass das kein Tippfehler ist.</translation>
    </message>
    <message>
        <source>The order of the files depends on whether the date in a name such as %1 has the day or the month first.</source>
        <translation>Die Reihenfolge der Dateien hängt davon ab, ob das Datum in einem Namen wie %1 mit dem Tag oder dem Monat beginnt.</translation>
    </message>
    <message>
        <source>The recipe for %1 does not take the later file %2. Give its table later_files = true, or false.</source>
        <translation>Das Rezept für %1 nimmt die spätere Datei %2 nicht. Geben Sie seiner Tabelle later_files = true oder false.</translation>
    </message>
    <message>
        <source>it is not Parquet</source>
        <translation>es ist kein Parquet</translation>
    </message>
    <message>
        <source>%1 cannot be listed. Check its permissions.</source>
        <translation>%1 lässt sich nicht auflisten. Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>The log in %1 lacks version %2, so Ingot cannot tell what it holds. Export to an empty folder.</source>
        <translation>Dem Protokoll in %1 fehlt Version %2, daher kann Ingot nicht erkennen, was es enthält. Exportieren Sie in einen leeren Ordner.</translation>
    </message>
    <message>
        <source>Another program has just written to %1. Export again.</source>
        <translation>Ein anderes Programm hat soeben in %1 geschrieben. Exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>The earlier versions in %1 hold values from before the mask or the scope. To let Ingot erase them, move %2 out of that folder, since it is no part of a Delta table.</source>
        <translation>Die früheren Versionen in %1 enthalten Werte aus der Zeit vor der Maske oder dem Umfang. Damit Ingot sie löschen kann, verschieben Sie %2 aus diesem Ordner, denn es gehört zu keiner Delta-Tabelle.</translation>
    </message>
    <message>
        <source>%1 may hold values from before the mask or the scope, and could not be deleted. Delete it, and export again.</source>
        <translation>%1 kann Werte aus der Zeit vor der Maske oder dem Umfang enthalten und ließ sich nicht löschen. Löschen Sie es und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>%1 uses Delta features that Ingot cannot honour: %2. Turn them off, or export to an empty folder.</source>
        <translation>%1 nutzt Delta-Funktionen, die Ingot nicht einhalten kann: %2. Schalten Sie sie ab oder exportieren Sie in einen leeren Ordner.</translation>
    </message>
    <message>
        <source>%1 holds files that are no export of %2, such as %3. Choose another folder.</source>
        <translation>%1 enthält Dateien, die kein Export von %2 sind, etwa %3. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Until it is exported to or deleted, the folder holds values from before the table&apos;s mask or scope.</source>
        <translation>Bis in den Ordner exportiert oder er gelöscht wird, enthält er Werte aus der Zeit vor der Maske oder dem Umfang der Tabelle.</translation>
    </message>
    <message>
        <source>%1 has delta.appendOnly set, and this export must replace some of its files. Unset it, or export to an empty folder.</source>
        <translation>Für %1 ist delta.appendOnly gesetzt, dieser Export muss aber einige Dateien ersetzen. Heben Sie es auf oder exportieren Sie in einen leeren Ordner.</translation>
    </message>
    <message>
        <source>The workbook could not be put together in %1: %2</source>
        <translation>Die Arbeitsmappe ließ sich in %1 nicht zusammenstellen: %2</translation>
    </message>
    <message>
        <source>A sheet holds only %1 rows, so nothing was saved. Filter the rows, or export them as CSV.</source>
        <translation>Ein Blatt fasst nur %1 Zeilen, daher wurde nichts gespeichert. Filtern Sie die Zeilen oder exportieren Sie sie als CSV.</translation>
    </message>
    <message>
        <source>some of its cells are missing. Is the disk full?</source>
        <translation>einige Zellen fehlen. Ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>In row %1, %2 is too long for a cell, so nothing was saved. Export the rows as CSV.</source>
        <translation>In Zeile %1 ist %2 zu lang für eine Zelle, daher wurde nichts gespeichert. Exportieren Sie die Zeilen als CSV.</translation>
    </message>
    <message>
        <source>Try another folder.</source>
        <translation>Versuchen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Free some space on that disk, and try again.</source>
        <translation>Schaffen Sie Platz auf diesem Datenträger und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Make it writable, or set INGOT_HOME to a folder that is.</source>
        <translation>Machen Sie ihn beschreibbar oder setzen Sie INGOT_HOME auf einen beschreibbaren Ordner.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2. %3</source>
        <translation>%1 ließ sich nicht schreiben: %2. %3</translation>
    </message>
    <message>
        <source>%1 is a link to a member that is missing</source>
        <translation>%1 verweist auf einen Eintrag, der fehlt</translation>
    </message>
    <message>
        <source>Column %1 shows its numbers in different units: %2. They land without them, so give the unit a column of its own before you add them up.</source>
        <translation>Spalte %1 zeigt ihre Zahlen in verschiedenen Einheiten: %2. Sie werden ohne diese geladen; geben Sie der Einheit also eine eigene Spalte, bevor Sie summieren.</translation>
    </message>
    <message>
        <source>a sheet is not where the workbook says</source>
        <translation>ein Blatt liegt nicht dort, wo die Arbeitsmappe es angibt</translation>
    </message>
    <message>
        <source>%1 is a link or a file, where the private database needs a folder. Set INGOT_HOME to the place where its data really is.</source>
        <translation>%1 ist ein Link oder eine Datei, die private Datenbank braucht dort aber einen Ordner. Setzen Sie INGOT_HOME auf den Ort, an dem ihre Daten wirklich liegen.</translation>
    </message>
    <message>
        <source>%1 belongs to %2, and the private database needs it to belong to %3. Run Ingot as the user who made it, or set INGOT_HOME to a folder of your own.</source>
        <translation>%1 gehört %2, muss für die private Datenbank aber %3 gehören. Starten Sie Ingot als der Benutzer, der sie angelegt hat, oder setzen Sie INGOT_HOME auf einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Ingot met an error that it did not expect: %1</source>
        <translation>Ingot ist auf einen unerwarteten Fehler gestoßen: %1</translation>
    </message>
    <message>
        <source>Ingot met an error that it did not expect.</source>
        <translation>Ingot ist auf einen unerwarteten Fehler gestoßen.</translation>
    </message>
    <message>
        <source>One recipe is for %1, and another for %2. Run them one at a time.</source>
        <translation>Ein Rezept gilt für %1, ein anderes für %2. Führen Sie sie einzeln aus.</translation>
    </message>
    <message>
        <source>The private database could not be backed up: %1.</source>
        <translation>Die private Datenbank ließ sich nicht sichern: %1.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is too full. Free some space on it, or drop a table that you no longer need, on the Tables page or with: ingot table drop TABLE</source>
        <translation>Der Datenträger mit %1 ist zu voll. Schaffen Sie dort Platz oder löschen Sie eine Tabelle, die Sie nicht mehr brauchen, auf der Seite „Tabellen“ oder mit: ingot table drop TABLE</translation>
    </message>
    <message>
        <source>The private database cannot start, because the disk that holds %1 is full. Free some space outside that folder, and try again.</source>
        <translation>Die private Datenbank kann nicht starten, weil der Datenträger mit %1 voll ist. Schaffen Sie außerhalb dieses Ordners Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>none: the counts are the server&apos;s answers</source>
        <translation>keine: Die Zahlen sind die Antworten des Servers</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) = %1 inserted + %2 excluded</source>
        <translation>
            <numerusform>%Ln Datensatz = %1 eingefügt + %2 ausgeschlossen</numerusform>
            <numerusform>%Ln Datensätze = %1 eingefügt + %2 ausgeschlossen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 new, %2 changed, %3 unchanged</source>
        <translation>%1 neu, %2 geändert, %3 unverändert</translation>
    </message>
    <message>
        <source>%1 inserted</source>
        <translation>%1 eingefügt</translation>
    </message>
    <message>
        <source>%1 inserted, %2 removed</source>
        <translation>%1 eingefügt, %2 entfernt</translation>
    </message>
    <message>
        <source>%1 stands in %2 under other masks or another scope, from load %3, and appending it would double its rows.</source>
        <translation>%1 steht mit anderen Masken oder anderem Umfang in %2, aus Ladelauf %3, und Anhängen würde die Zeilen verdoppeln.</translation>
    </message>
    <message>
        <source>the column %1 was dropped and added again since, so it may not be the one that the displaced rows had.</source>
        <translation>die Spalte %1 wurde seither gelöscht und neu angelegt, ist also vielleicht nicht die der verdrängten Zeilen.</translation>
    </message>
    <message>
        <source>the displaced rows have values in %1, which the table no longer has.</source>
        <translation>die verdrängten Zeilen haben Werte in %1, und diese Spalte hat die Tabelle nicht mehr.</translation>
    </message>
    <message>
        <source>the column %1 was renamed or dropped since. Give it its name back first.</source>
        <translation>die Spalte %1 wurde seither umbenannt oder gelöscht. Geben Sie ihr zuerst ihren Namen zurück.</translation>
    </message>
    <message>
        <source>Give the column the type %1 again first.</source>
        <translation>Geben Sie der Spalte zuerst wieder den Typ %1.</translation>
    </message>
    <message>
        <source>%1 is now %2, which the displaced rows do not fit: %3</source>
        <translation>%1 ist jetzt %2, und dazu passen die verdrängten Zeilen nicht: %3</translation>
    </message>
    <message>
        <source>%1 is now %2, which would change the displaced value %3.</source>
        <translation>%1 ist jetzt %2, was den verdrängten Wert %3 verändern würde.</translation>
    </message>
    <message>
        <source>The recipe was saved for %1, and would land in %2. Choose that server, or take its line out of the recipe.</source>
        <translation>Das Rezept wurde für %1 gespeichert und würde in %2 laden. Wählen Sie jenen Server oder entfernen Sie seine Zeile aus dem Rezept.</translation>
    </message>
    <message numerus="yes">
        <source>%1.%2 goes, with its %Ln row(s), its indexes, the rows kept for Undo and any kept originals. Its loads stay in the ledger, and any masks and scope stay with its name. This cannot be undone.</source>
        <translation>
            <numerusform>%1.%2 wird gelöscht, samt %Ln Zeile, den Indizes, den für „Rückgängig“ aufbewahrten Zeilen und allen Originalen. Die Ladeläufe bleiben im Journal, Masken und Umfang beim Namen der Tabelle. Dies lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>%1.%2 wird gelöscht, samt %Ln Zeilen, den Indizes, den für „Rückgängig“ aufbewahrten Zeilen und allen Originalen. Die Ladeläufe bleiben im Journal, Masken und Umfang beim Namen der Tabelle. Dies lässt sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another load has changed the masks or the scope of %1 meanwhile. Try again.</source>
        <translation>Ein anderer Ladelauf hat inzwischen die Masken oder den Umfang von %1 geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The counts of %1 do not add up, so the load was taken back: %2.</source>
        <translation>Die Zahlen von %1 gehen nicht auf, daher wurde der Ladelauf zurückgenommen: %2.</translation>
    </message>
    <message>
        <source>a hypertable does not show whether its rows were edited since. Any edits would be lost.</source>
        <translation>eine Hypertable zeigt nicht, ob ihre Zeilen seither bearbeitet wurden. Änderungen gingen verloren.</translation>
    </message>
    <message>
        <source>it added %1 rows, but %2 would be removed. Look for a trigger or rule on the table.</source>
        <translation>er hat %1 Zeilen hinzugefügt, entfernt würden aber %2. Suchen Sie nach einem Trigger oder einer Regel auf der Tabelle.</translation>
    </message>
    <message>
        <source>Load %1 cannot be verified: its rows were replaced when the table got a mask or a scope.</source>
        <translation>Ladelauf %1 lässt sich nicht prüfen: Seine Zeilen wurden ersetzt, als die Tabelle eine Maske oder einen Umfang bekam.</translation>
    </message>
    <message>
        <source>%1: %2 (%3) could be %4 or %5. Too few values, such as %6, settle which: they may be typos.</source>
        <translation>%1: %2 (%3) kann %4 oder %5 sein. Zu wenige Werte, etwa %6, entscheiden das: Sie könnten Tippfehler sein.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>Mask %1 too</source>
        <translation>Auch %1 maskieren</translation>
    </message>
    <message>
        <source>%1 masks %2 with %3, and %4 would give more away.</source>
        <translation>%1 maskiert %2 mit %3, und %4 würde mehr preisgeben.</translation>
    </message>
    <message>
        <source>Change the table&apos;s mask</source>
        <translation>Maske der Tabelle ändern</translation>
    </message>
    <message>
        <source>%1 is masked, so no scope, slice or constant can name a value of it, which would be written down. Leave the value out, or exclude the column instead of masking it.</source>
        <translation>%1 ist maskiert, daher darf kein Umfang, kein Segment und keine Konstante einen Wert davon nennen, denn er würde gespeichert. Lassen Sie den Wert weg oder schließen Sie die Spalte aus, statt sie zu maskieren.</translation>
    </message>
    <message>
        <source>%1 keeps only the records with %2 = %3, and this load asks for others.</source>
        <translation>%1 behält nur die Datensätze mit %2 = %3, dieser Ladelauf verlangt aber andere.</translation>
    </message>
    <message>
        <source>Change the table&apos;s scope</source>
        <translation>Umfang der Tabelle ändern</translation>
    </message>
    <message>
        <source>%1 masks %2. %3 lacks that column, and its values may be in a new one: %4.</source>
        <translation>%1 maskiert %2. In %3 fehlt diese Spalte, und ihre Werte könnten in einer neuen stehen: %4.</translation>
    </message>
    <message>
        <source>%1 masks %2. %3 is read in a shape that lacks that column, so its values could land in the clear. Check the header and the reading options.</source>
        <translation>%1 maskiert %2. %3 wird in einer Form gelesen, der diese Spalte fehlt, sodass ihre Werte im Klartext geladen werden könnten. Prüfen Sie die Kopfzeile und die Leseoptionen.</translation>
    </message>
    <message>
        <source>%1 masks %2 with %3 in every load.</source>
        <translation>%1 maskiert %2 in jedem Ladelauf mit %3.</translation>
    </message>
    <message>
        <source>%1 keeps only the records with %2 = %3 in every load.</source>
        <translation>%1 behält in jedem Ladelauf nur die Datensätze mit %2 = %3.</translation>
    </message>
    <message>
        <source>This load lifts the mask from %1, also for later loads.</source>
        <translation>Dieser Ladelauf hebt die Maske von %1 auf, auch für spätere.</translation>
    </message>
    <message>
        <source>This load lifts the scope from %1, also for later loads.</source>
        <translation>Dieser Ladelauf hebt den Umfang für %1 auf, auch für spätere.</translation>
    </message>
    <message>
        <source>Land %1 in the clear</source>
        <translation>%1 im Klartext laden</translation>
    </message>
    <message>
        <source>Keep records whatever their %1</source>
        <translation>Datensätze unabhängig von %1 behalten</translation>
    </message>
    <message>
        <source>%1 shares no column with the sheets before it. Choose one sheet, or give each its own table.</source>
        <translation>%1 hat keine Spalte mit den vorigen Blättern gemeinsam. Wählen Sie ein Blatt oder geben Sie jedem eine eigene Tabelle.</translation>
    </message>
    <message>
        <source>its header has fewer fields than its records.</source>
        <translation>ihre Kopfzeile hat weniger Felder als ihre Datensätze.</translation>
    </message>
    <message>
        <source>The recipe&apos;s value %1 seems to date its file, and Ingot cannot tell what it is for a later one. Write it as 2026-03 or 2026-03-01, or set later_files = false.</source>
        <translation>Der Wert %1 im Rezept scheint seine Datei zu datieren, und Ingot erkennt nicht, wie er für eine spätere lautet. Schreiben Sie ihn als 2026-03 oder 2026-03-01, oder setzen Sie later_files = false.</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Jahr zuerst</translation>
    </message>
    <message>
        <source>a code</source>
        <translation>ein Code</translation>
    </message>
    <message>
        <source>%1 stays text, because none of its values reads as %2. The first is %3 (%4).</source>
        <translation>%1 bleibt Text, weil sich keiner der Werte als %2 lesen lässt. Der erste ist %3 (%4).</translation>
    </message>
    <message>
        <source>%1: %2 (%3) is read as %4, but no value of the column rules out %5.</source>
        <translation>%1: %2 (%3) wird als %4 gelesen, aber kein Wert der Spalte schließt %5 aus.</translation>
    </message>
    <message>
        <source>%1 holds amounts in %2, and those of %3 are in %4. Give them a column or a table of their own, or replace the table&apos;s rows with one currency.</source>
        <translation>%1 enthält Beträge in %2, und die aus %3 sind in %4. Geben Sie ihnen eine eigene Spalte oder Tabelle, oder ersetzen Sie die Zeilen der Tabelle durch solche in einer Währung.</translation>
    </message>
    <message>
        <source>The table&apos;s column stays text, so the values land as they are written. To get %1, drop the table, and then load its files again with the options of this load.</source>
        <translation>Die Spalte der Tabelle bleibt Text, daher landen die Werte so, wie sie geschrieben sind. Um %1 zu erhalten, löschen Sie die Tabelle und laden Sie ihre Dateien mit den Optionen dieses Ladelaufs erneut.</translation>
    </message>
    <message>
        <source>%1 is redacted, which makes all its values equal, so it can be no key and name no slice. Hash it instead.</source>
        <translation>%1 ist geschwärzt, wodurch alle Werte gleich sind. Die Spalte kann daher kein Schlüssel sein und kein Segment benennen. Hashen Sie sie stattdessen.</translation>
    </message>
    <message>
        <source>%1 would land in the clear in %2, which is masked.</source>
        <translation>%1 würde im Klartext in der maskierten Spalte %2 landen.</translation>
    </message>
    <message>
        <source>No source has a column %1. They have: %2.</source>
        <translation>Keine Quelle hat eine Spalte %1. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>The rule for %1 does not apply to %2, for want of a column of that name.</source>
        <translation>Die Regel für %1 gilt nicht für %2, weil dort keine Spalte so heißt.</translation>
    </message>
    <message>
        <source>Load %1 masked %2 in another way, so its rows would not be found, and would be doubled.</source>
        <translation>Ladelauf %1 hat %2 anders maskiert, daher würden seine Zeilen nicht gefunden und verdoppelt.</translation>
    </message>
    <message>
        <source>%1 holds the rows of %2, from load %3, and %4 is older.</source>
        <translation>%1 enthält die Zeilen von %2 aus Ladelauf %3, und %4 ist älter.</translation>
    </message>
    <message>
        <source>Land it anyway</source>
        <translation>Trotzdem laden</translation>
    </message>
    <message>
        <source>%1 cannot become %2, because %3 might not keep its meaning. Drop the table and load its files with that type instead, which reads or rescues such values.</source>
        <translation>%1 kann nicht zu %2 werden, weil %3 seine Bedeutung verlieren könnte. Löschen Sie stattdessen die Tabelle und laden Sie ihre Dateien mit diesem Typ; dabei werden solche Werte gelesen oder gerettet.</translation>
    </message>
    <message>
        <source>year first</source>
        <translation>Jahr zuerst</translation>
    </message>
    <message>
        <source>it is not one plain table, and only Ingot finds its records.</source>
        <translation>sie ist keine einfache Tabelle, und nur Ingot findet ihre Datensätze.</translation>
    </message>
    <message>
        <source>The marked lines are blank.</source>
        <translation>Die markierten Zeilen sind leer.</translation>
    </message>
    <message>
        <source>At most %1 lines can be marked one by one. Mark the table instead.</source>
        <translation>Höchstens %1 Zeilen lassen sich einzeln markieren. Markieren Sie stattdessen die Tabelle.</translation>
    </message>
    <message>
        <source>That line is the header. Mark the right one as the header instead.</source>
        <translation>Diese Zeile ist die Kopfzeile. Markieren Sie stattdessen die richtige als Kopfzeile.</translation>
    </message>
    <message>
        <source>%1 has no column %2 to fill down.</source>
        <translation>%1 hat keine Spalte %2 zum Auffüllen.</translation>
    </message>
    <message>
        <source>The header has fewer names than the records have values, so %1 has none. Check that the other names are over their values.</source>
        <translation>Die Kopfzeile hat weniger Namen als die Datensätze Werte, daher hat %1 keinen. Prüfen Sie, ob die übrigen Namen über ihren Werten stehen.</translation>
    </message>
    <message>
        <source>The header has one name more than the records have values, so %1 is empty. Check that the other names are over their values.</source>
        <translation>Die Kopfzeile hat einen Namen mehr als die Datensätze Werte, daher ist %1 leer. Prüfen Sie, ob die übrigen Namen über ihren Werten stehen.</translation>
    </message>
    <message>
        <source>The first row is taken for the header, although nothing tells it from the records.</source>
        <translation>Die erste Zeile gilt als Kopfzeile, obwohl nichts sie von den Datensätzen unterscheidet.</translation>
    </message>
    <message>
        <source>It is a record</source>
        <translation>Sie ist ein Datensatz</translation>
    </message>
    <message>
        <source>%1 has no line %2, which was chosen as its header. Mark the header again.</source>
        <translation>%1 hat keine Zeile %2, die als Kopfzeile gewählt wurde. Markieren Sie die Kopfzeile erneut.</translation>
    </message>
    <message>
        <source>Read it as one plain table</source>
        <translation>Als eine einfache Tabelle lesen</translation>
    </message>
    <message>
        <source>The line %1, which ended the table, is not in this file. Check the last records.</source>
        <translation>Die Zeile %1, mit der die Tabelle endete, fehlt in dieser Datei. Prüfen Sie die letzten Datensätze.</translation>
    </message>
    <message>
        <source>The file seems to hold over %1 tables.</source>
        <translation>Die Datei scheint über %1 Tabellen zu enthalten.</translation>
    </message>
    <message>
        <source>Other lines interrupt the file&apos;s records over %1 times.</source>
        <translation>Andere Zeilen unterbrechen die Datensätze der Datei über %1 Mal.</translation>
    </message>
    <message>
        <source>The header comes in over %1 orders. Split the file.</source>
        <translation>Die Kopfzeile kommt in über %1 Reihenfolgen vor. Teilen Sie die Datei.</translation>
    </message>
    <message>
        <source>Line %1 may be a footer: %2. It lands as a record.</source>
        <translation>Zeile %1 könnte eine Fußzeile sein: %2. Sie wird als Datensatz geladen.</translation>
    </message>
    <message>
        <source>Line %1 looks like a total: %2. It lands as a record, because the rows above it add up to %3, and not to %4.</source>
        <translation>Zeile %1 sieht wie eine Summe aus: %2. Sie wird als Datensatz geladen, denn die Zeilen darüber ergeben %3 und nicht %4.</translation>
    </message>
    <message>
        <source>Line %1 looks like a total: %2. It lands as a record, because the rows below it do not add up to it.</source>
        <translation>Zeile %1 sieht wie eine Summe aus: %2. Sie wird als Datensatz geladen, denn die Zeilen darunter ergeben sie nicht.</translation>
    </message>
    <message>
        <source>line %1 (%2) %3</source>
        <translation>Zeile %1 (%2) %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) below the header are no records, and do not land: %1.</source>
        <translation>
            <numerusform>%Ln Zeile unter der Kopfzeile ist kein Datensatz und wird nicht geladen: %1.</numerusform>
            <numerusform>%Ln Zeilen unter der Kopfzeile sind keine Datensätze und werden nicht geladen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 counts %2 records, but the file has %3.</source>
        <translation>Zeile %1 zählt %2 Datensätze, aber die Datei hat %3.</translation>
    </message>
    <message>
        <source>The total of %1 on line %2 is %3, but its records add up to %4.</source>
        <translation>Die Summe von %1 in Zeile %2 ist %3, aber ihre Datensätze ergeben %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more total(s) do not add up.</source>
        <translation>
            <numerusform>%Ln weitere Summe geht nicht auf.</numerusform>
            <numerusform>%Ln weitere Summen gehen nicht auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln total(s) that the file states agree with its records.</source>
        <translation>
            <numerusform>%Ln Summe, die die Datei nennt, stimmt mit ihren Datensätzen überein.</numerusform>
            <numerusform>%Ln Summen, die die Datei nennt, stimmen mit ihren Datensätzen überein.</numerusform>
        </translation>
    </message>
    <message>
        <source>blank</source>
        <comment>line</comment>
        <translation>leer</translation>
    </message>
    <message>
        <source>title</source>
        <comment>line</comment>
        <translation>Titel</translation>
    </message>
    <message>
        <source>header</source>
        <comment>line</comment>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>rule</source>
        <comment>line</comment>
        <translation>Linie</translation>
    </message>
    <message>
        <source>record</source>
        <comment>line</comment>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>total</source>
        <comment>line</comment>
        <translation>Summe</translation>
    </message>
    <message>
        <source>footer</source>
        <comment>line</comment>
        <translation>Fußzeile</translation>
    </message>
    <message>
        <source>The lines that start with %1 have no header, so the columns are numbered.</source>
        <translation>Die Zeilen, die mit %1 beginnen, haben keine Kopfzeile, daher sind die Spalten nummeriert.</translation>
    </message>
    <message>
        <source>%1 has no table %2. Its tables, with their records, are: %3.</source>
        <translation>%1 hat keine Tabelle %2. Ihre Tabellen, mit ihren Datensätzen, sind: %3.</translation>
    </message>
    <message numerus="yes">
        <source>The file holds %1 tables, and only %2 is taken. The others have %Ln record(s), which do not land: %3.</source>
        <translation>
            <numerusform>Die Datei enthält %1 Tabellen, und nur %2 wird genommen. Die anderen haben %Ln Datensatz, der nicht geladen wird: %3.</numerusform>
            <numerusform>Die Datei enthält %1 Tabellen, und nur %2 wird genommen. Die anderen haben %Ln Datensätze, die nicht geladen werden: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is read as a database&apos;s dump, in which \N is NULL and \n a line break.</source>
        <translation>Sie wird als Datenbank-Dump gelesen, in dem \N NULL und \n ein Zeilenumbruch ist.</translation>
    </message>
    <message>
        <source>Keep the backslashes</source>
        <translation>Backslashes behalten</translation>
    </message>
    <message>
        <source>The document holds its table column by column, so each record is put together from those.</source>
        <translation>Das Dokument enthält seine Tabelle spaltenweise, daher wird jeder Datensatz aus den Spalten zusammengesetzt.</translation>
    </message>
    <message>
        <source>Take it as it is written</source>
        <translation>So nehmen, wie es geschrieben ist</translation>
    </message>
    <message>
        <source>The first array holds the names of the columns.</source>
        <translation>Das erste Array enthält die Namen der Spalten.</translation>
    </message>
    <message>
        <source>Land it as a record</source>
        <translation>Als Datensatz laden</translation>
    </message>
    <message>
        <source>The records are arrays, and nothing shows what their columns are called, so those are numbered.</source>
        <translation>Die Datensätze sind Arrays, und nichts zeigt, wie ihre Spalten heißen, daher sind diese nummeriert.</translation>
    </message>
    <message>
        <source>Take the names from the first</source>
        <translation>Namen aus dem ersten nehmen</translation>
    </message>
    <message>
        <source>The records land as they are written, but they could be read as a table of rows and columns.</source>
        <translation>Die Datensätze werden geladen, wie sie geschrieben sind, ließen sich aber als Tabelle aus Zeilen und Spalten lesen.</translation>
    </message>
    <message>
        <source>Take them as columns</source>
        <translation>Als Spalten nehmen</translation>
    </message>
    <message>
        <source>The arrays may be columns, but nothing shows which of their values belong together, so they land whole, in one record.</source>
        <translation>Die Arrays könnten Spalten sein, aber nichts zeigt, welche ihrer Werte zusammengehören, daher werden sie ganz in einen Datensatz geladen.</translation>
    </message>
    <message>
        <source>The objects are keyed by numbers or dates, so they may be columns and not records.</source>
        <translation>Die Objekte haben Zahlen oder Daten als Schlüssel, könnten also Spalten statt Datensätze sein.</translation>
    </message>
    <message>
        <source>The document has other tables, which are not part of this one: %1.</source>
        <translation>Das Dokument hat weitere Tabellen, die nicht zu dieser gehören: %1.</translation>
    </message>
    <message>
        <source>%1 has two columns at %2. Rename one of them.</source>
        <translation>%1 hat zwei Spalten bei %2. Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>Most of the data is nested in %1, which lands as one column of JSON.</source>
        <translation>Die meisten Daten sind in %1 verschachtelt, das als eine JSON-Spalte geladen wird.</translation>
    </message>
    <message>
        <source>Give each field a column</source>
        <translation>Jedem Feld eine Spalte geben</translation>
    </message>
    <message>
        <source>%1 only points to a file that Git LFS keeps. Fetch that with git lfs pull.</source>
        <translation>%1 verweist nur auf eine Datei, die Git LFS verwahrt. Holen Sie diese mit git lfs pull.</translation>
    </message>
    <message>
        <source>%1 is in the format %2, which Ingot does not read. Export it as CSV from the program that made it.</source>
        <translation>%1 hat das Format %2, das Ingot nicht liest. Exportieren Sie die Daten als CSV aus dem Programm, das sie erzeugt hat.</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>%1 is JSON in the table, and may hold wrappers such as {&quot;$oid&quot;: …}, which this load would take off.</source>
        <translation>%1 ist in der Tabelle JSON und kann Hüllen wie {&quot;$oid&quot;: …} enthalten, die dieser Ladelauf entfernen würde.</translation>
    </message>
    <message>
        <source>Keep the wrappers</source>
        <translation>Hüllen behalten</translation>
    </message>
    <message>
        <source>Take them off</source>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 (%3) marks a missing value, and lands as NULL in %Ln record(s).</source>
        <translation>
            <numerusform>%1: %2 (%3) steht für einen fehlenden Wert und wird in %Ln Datensatz als NULL geladen.</numerusform>
            <numerusform>%1: %2 (%3) steht für einen fehlenden Wert und wird in %Ln Datensätzen als NULL geladen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the two-digit years, as in %2 (%3), are read as 2000 or later.</source>
        <translation>%1: Die zweistelligen Jahre, wie in %2 (%3), werden als 2000 oder später gelesen.</translation>
    </message>
    <message>
        <source>%1 holds percentages as fractions, and %2 (%3) lands as it is. Check that it is a fraction too.</source>
        <translation>%1 enthält Prozentwerte als Bruchteile, und %2 (%3) wird unverändert geladen. Prüfen Sie, ob auch das ein Bruchteil ist.</translation>
    </message>
    <message>
        <source>%1: percentages, such as %2 (%3), land as fractions of 1.</source>
        <translation>%1: Prozentwerte wie %2 (%3) werden als Bruchteile von 1 geladen.</translation>
    </message>
    <message>
        <source>%1: %2 (%3) does not state the same unit as the column&apos;s other numbers.</source>
        <translation>%1: %2 (%3) nennt nicht dieselbe Einheit wie die übrigen Zahlen der Spalte.</translation>
    </message>
    <message>
        <source>a few signs, tab, space or none</source>
        <translation>wenige Zeichen, tab, space oder none</translation>
    </message>
    <message>
        <source>doubled, backslash or dump</source>
        <translation>doubled, backslash oder dump</translation>
    </message>
    <message>
        <source>columns such as B:E</source>
        <translation>Spalten wie B:E</translation>
    </message>
    <message>
        <source>%1 above the header, %2 of header, %3 blank, %4 set aside among the records, %5 left out at the end</source>
        <translation>%1 über der Kopfzeile, %2 Kopfzeilen, %3 leer, %4 zwischen den Datensätzen ausgesondert, %5 am Ende weggelassen</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Control totals</source>
        <translation>Kontrollsummen</translation>
    </message>
    <message>
        <source>%1: %2, which agrees</source>
        <translation>%1: %2, stimmt überein</translation>
    </message>
    <message>
        <source>%1: the file states %2, but the records give %3</source>
        <translation>%1: Die Datei nennt %2, aber die Datensätze ergeben %3</translation>
    </message>
    <message>
        <source>Lines that are no records</source>
        <translation>Zeilen, die keine Datensätze sind</translation>
    </message>
    <message>
        <source>No line of this file is %1, which was marked as no record. Check that it does not land in another form.</source>
        <translation>Keine Zeile dieser Datei ist %1, das als kein Datensatz markiert wurde. Prüfen Sie, ob es in anderer Form geladen wird.</translation>
    </message>
    <message>
        <source>Line %1 may sum up other rows: %2. It lands as a record.</source>
        <translation>Zeile %1 fasst vielleicht andere Zeilen zusammen: %2. Sie wird als Datensatz geladen.</translation>
    </message>
    <message numerus="yes">
        <source>Part %1 of %2 is not in the recipe, so its %Ln record(s) do not land.</source>
        <translation>
            <numerusform>Teil %1 von %2 steht nicht im Rezept, daher wird sein %Ln Datensatz nicht geladen.</numerusform>
            <numerusform>Teil %1 von %2 steht nicht im Rezept, daher werden seine %Ln Datensätze nicht geladen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Part %1 of %2 has other columns than the table, so it may not be the part that earlier loads took. Choose the part.</source>
        <translation>Teil %1 von %2 hat andere Spalten als die Tabelle und ist vielleicht nicht der Teil früherer Ladeläufe. Wählen Sie den Teil.</translation>
    </message>
    <message>
        <source>Land it all the same</source>
        <translation>Trotzdem laden</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a table.</source>
        <translation>%1 ist weder eine Datei noch eine Tabelle.</translation>
    </message>
    <message>
        <source>load %1 (%2)</source>
        <translation>Ladelauf %1 (%2)</translation>
    </message>
    <message>
        <source>%1 holds several tables. Choose one.</source>
        <translation>%1 enthält mehrere Tabellen. Wählen Sie eine.</translation>
    </message>
    <message>
        <source>Records that land whole cannot be compared with a file. Compare the tables.</source>
        <translation>Datensätze, die als Ganzes landen, lassen sich nicht mit einer Datei vergleichen. Vergleichen Sie die Tabellen.</translation>
    </message>
    <message>
        <source>%1 and %2 have no column in common.</source>
        <translation>%1 und %2 haben keine Spalte gemeinsam.</translation>
    </message>
    <message>
        <source>Land it in %1</source>
        <translation>In %1 laden</translation>
    </message>
    <message>
        <source>%1() may write, or give another answer each time.</source>
        <translation>%1() kann schreiben oder jedes Mal anders antworten.</translation>
    </message>
    <message>
        <source>The rule %1 tries to write, which no check may do.</source>
        <translation>Die Regel %1 versucht zu schreiben, was keine Prüfung darf.</translation>
    </message>
    <message>
        <source>%1 has no check %2.</source>
        <translation>%1 hat keine Prüfung %2.</translation>
    </message>
    <message>
        <source>%1 has changed. Open it again.</source>
        <translation>%1 hat sich geändert. Öffnen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Proposed checks</source>
        <translation>Vorgeschlagene Prüfungen</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Fail today</source>
        <translation>Verstöße heute</translation>
    </message>
    <message>
        <source>Never empty</source>
        <translation>Nie leer</translation>
    </message>
    <message>
        <source>Never negative</source>
        <translation>Nie negativ</translation>
    </message>
    <message>
        <source>A date, written as yyyymmdd</source>
        <translation>Ein Datum, geschrieben als jjjjmmtt</translation>
    </message>
    <message>
        <source>Not in the future</source>
        <translation>Nicht in der Zukunft</translation>
    </message>
    <message numerus="yes">
        <source>Only its %Ln present value(s)</source>
        <translation>
            <numerusform>Nur ihr %Ln jetziger Wert</numerusform>
            <numerusform>Nur ihre %Ln jetzigen Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>the first %1 characters of %2</source>
        <translation>die ersten %1 Zeichen von %2</translation>
    </message>
    <message>
        <source>%1 from character %2 on</source>
        <translation>%1 ab Zeichen %2</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 is not a number like the others</source>
        <translation>%1 ist keine Zahl wie die anderen</translation>
    </message>
    <message>
        <source>%1 is not a date like the others</source>
        <translation>%1 ist kein Datum wie die anderen</translation>
    </message>
    <message>
        <source>%1 does not fit %2</source>
        <translation>%1 passt nicht zu %2</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>the record %1: %2</source>
        <translation>der Datensatz %1: %2</translation>
    </message>
    <message>
        <source>No record fails a check or is rescued, so %1 has only the header.</source>
        <translation>Kein Datensatz verletzt eine Prüfung oder wird gerettet, daher hat %1 nur die Kopfzeile.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln record(s) for their sender in %1.</source>
        <translation>
            <numerusform>%Ln Datensatz für den Absender in %1 gespeichert.</numerusform>
            <numerusform>%Ln Datensätze für den Absender in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the source itself. Choose another name.</source>
        <translation>%1 ist die Quelle selbst. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Over %1 records fail one check, which is too many to send back one by one.</source>
        <translation>Über %1 Datensätze verletzen eine Prüfung; das sind zu viele, um sie einzeln zurückzusenden.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is empty in %Ln record(s), or %2. Earlier it was in at most %3.</source>
        <translation>
            <numerusform>%1 ist in %Ln Datensatz leer, also in %2. Früher waren es höchstens %3.</numerusform>
            <numerusform>%1 ist in %Ln Datensätzen leer, also in %2. Früher waren es höchstens %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>filled</source>
        <translation>gefüllt</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1 is %2 throughout. Earlier it had %3 values.</source>
        <translation>%1 ist durchgehend %2. Früher hatte die Spalte %3 Werte.</translation>
    </message>
    <message>
        <source>many</source>
        <translation>viele</translation>
    </message>
    <message>
        <source>%1 is typically %2 now, and was %3 in the last delivery. Check its unit.</source>
        <translation>%1 ist jetzt typischerweise %2 und war in der letzten Lieferung %3. Prüfen Sie die Einheit.</translation>
    </message>
    <message>
        <source>%1 of the numbers in %2 are negative, against %3 in the last delivery. Check their sign.</source>
        <translation>%1 der Zahlen in %2 sind negativ, gegenüber %3 in der letzten Lieferung. Prüfen Sie das Vorzeichen.</translation>
    </message>
    <message>
        <source>The dates of %1 lie around %2, and lay around %3 in the last delivery.</source>
        <translation>Die Daten von %1 liegen um %2 und lagen in der letzten Lieferung um %3.</translation>
    </message>
    <message>
        <source>%1 has many values now, such as %2. Earlier it had only %3.</source>
        <translation>%1 hat jetzt viele Werte, etwa %2. Früher gab es nur %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has the new value %2 in %Ln record(s). Earlier it had only %3.</source>
        <translation>
            <numerusform>%1 hat in %Ln Datensatz den neuen Wert %2. Früher gab es nur %3.</numerusform>
            <numerusform>%1 hat in %Ln Datensätzen den neuen Wert %2. Früher gab es nur %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the values in %2 are written like %3. Earlier they were written like %4.</source>
        <translation>%1 der Werte in %2 sind wie %3 geschrieben. Früher waren sie wie %4 geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>%1 repeats in %Ln record(s), or %2. Earlier it did in at most %3.</source>
        <translation>
            <numerusform>%1 wiederholt sich in %Ln Datensatz, also in %2. Früher waren es höchstens %3.</numerusform>
            <numerusform>%1 wiederholt sich in %Ln Datensätzen, also in %2. Früher waren es höchstens %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>first of its kind</source>
        <translation>erstes Vorkommen</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>wiederholt</translation>
    </message>
    <message numerus="yes">
        <source>The file has %Ln record(s). Earlier deliveries had %1.</source>
        <translation>
            <numerusform>Die Datei hat %Ln Datensatz. Frühere Lieferungen hatten %1.</numerusform>
            <numerusform>Die Datei hat %Ln Datensätze. Frühere Lieferungen hatten %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 records, against %2</source>
        <translation>%1 Datensätze, gegenüber %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), or %1, repeat another in every value. Earlier at most %2 did.</source>
        <translation>
            <numerusform>%Ln Datensatz, also %1, wiederholt einen anderen in jedem Wert. Früher waren es höchstens %2.</numerusform>
            <numerusform>%Ln Datensätze, also %1, wiederholen einen anderen in jedem Wert. Früher waren es höchstens %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>About %1 of the records came in %2 already. Earlier deliveries shared at most %3.</source>
        <translation>Etwa %1 der Datensätze kamen schon mit %2. Frühere Lieferungen teilten höchstens %3.</translation>
    </message>
    <message>
        <source>%1 is new, and %2 is gone. It looks like the same column under another name.</source>
        <translation>%1 ist neu, und %2 fehlt. Es scheint dieselbe Spalte unter anderem Namen zu sein.</translation>
    </message>
    <message>
        <source>%1 and %2 seem to have changed places: each is like the other in the last delivery.</source>
        <translation>%1 und %2 scheinen vertauscht: Jede gleicht der anderen in der letzten Lieferung.</translation>
    </message>
    <message>
        <source>%1 and below</source>
        <translation>%1 und darunter</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>A required check names a value of a masked column, which would be written down. Leave the value out.</source>
        <translation>Eine Pflichtprüfung nennt einen Wert einer maskierten Spalte, der so gespeichert würde. Lassen Sie den Wert weg.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln check(s) name a value of a masked column, and are left out.</source>
        <translation>
            <numerusform>%Ln Prüfung nennt einen Wert einer maskierten Spalte und entfällt.</numerusform>
            <numerusform>%Ln Prüfungen nennen einen Wert einer maskierten Spalte und entfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>this quote is not closed.</source>
        <translation>dieses Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>%1 is out of place.</source>
        <translation>%1 gehört nicht hierher.</translation>
    </message>
    <message>
        <source>this bracket is not closed.</source>
        <translation>diese Klammer wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>it ends too soon.</source>
        <translation>sie endet zu früh.</translation>
    </message>
    <message>
        <source>it is too long.</source>
        <translation>sie ist zu lang.</translation>
    </message>
    <message>
        <source>%1(…) is a check by itself.</source>
        <translation>%1(…) ist eine Prüfung für sich.</translation>
    </message>
    <message>
        <source>a column is missing.</source>
        <translation>eine Spalte fehlt.</translation>
    </message>
    <message>
        <source>write references(column, table.column).</source>
        <translation>schreiben Sie references(Spalte, Tabelle.Spalte).</translation>
    </message>
    <message>
        <source>The rule %1 does not parse at character %2: %3</source>
        <translation>Die Regel %1 ist bei Zeichen %2 nicht lesbar: %3</translation>
    </message>
    <message>
        <source>Remove the check</source>
        <translation>Prüfung entfernen</translation>
    </message>
    <message>
        <source>the files</source>
        <translation>die Dateien</translation>
    </message>
    <message>
        <source>%1 has yet to land.</source>
        <translation>%1 ist noch nicht geladen.</translation>
    </message>
    <message>
        <source>the table itself gives %1 its values.</source>
        <translation>die Tabelle selbst gibt %1 die Werte.</translation>
    </message>
    <message>
        <source>%1 requires %2, which %3 does not meet (%4).</source>
        <translation>%1 verlangt %2, was %3 nicht erfüllt (%4).</translation>
    </message>
    <message>
        <source>Land it this once</source>
        <translation>Dieses eine Mal laden</translation>
    </message>
    <message>
        <source>The table&apos;s checks were changed, and hold from its next load on.</source>
        <translation>Die Prüfungen der Tabelle wurden geändert und gelten ab dem nächsten Ladelauf.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot become %2 as it is: %Ln value(s) might not keep their meaning, such as %3. They can be moved to _rescued, and leave NULL.</source>
        <translation>
            <numerusform>%1 kann so nicht %2 werden: %Ln Wert könnte seine Bedeutung verlieren, etwa %3. Solche Werte können nach _rescued verschoben werden und hinterlassen NULL.</numerusform>
            <numerusform>%1 kann so nicht %2 werden: %Ln Werte könnten ihre Bedeutung verlieren, etwa %3. Solche Werte können nach _rescued verschoben werden und hinterlassen NULL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Retten</translation>
    </message>
    <message>
        <source>%1 has no rebuild that could be undone.</source>
        <translation>%1 hat keinen Neuaufbau, der sich rückgängig machen ließe.</translation>
    </message>
    <message>
        <source>The rebuild cannot be undone, because %1 was renamed or dropped since, or had a type that Ingot does not give.</source>
        <translation>Der Neuaufbau lässt sich nicht rückgängig machen, weil %1 seither umbenannt oder gelöscht wurde oder einen Typ hatte, den Ingot nicht vergibt.</translation>
    </message>
    <message>
        <source>The rebuild cannot be undone, because %1 now holds %2, which does not fit %3.</source>
        <translation>Der Neuaufbau lässt sich nicht rückgängig machen, weil %1 jetzt %2 enthält, was nicht zu %3 passt.</translation>
    </message>
    <message>
        <source>not judged: %1</source>
        <translation>nicht beurteilt: %1</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>bestanden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) fail</source>
        <translation>
            <numerusform>%Ln Zeile verletzt sie</numerusform>
            <numerusform>%Ln Zeilen verletzen sie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) repeat %1</source>
        <translation>
            <numerusform>%Ln Zeile wiederholt %1</numerusform>
            <numerusform>%Ln Zeilen wiederholen %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln Wert</numerusform>
            <numerusform>%Ln Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>Check %1: %2</source>
        <translation>Prüfung %1: %2</translation>
    </message>
    <message>
        <source>%1 is the same as in another record</source>
        <translation>%1 ist gleich wie in einem anderen Datensatz</translation>
    </message>
    <message>
        <source>%1 is not found in %2</source>
        <translation>%1 kommt in %2 nicht vor</translation>
    </message>
    <message>
        <source>%1 is not a date</source>
        <translation>%1 ist kein Datum</translation>
    </message>
    <message>
        <source>it should hold that %1</source>
        <translation>es sollte gelten: %1</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>%1 is none of %2</source>
        <translation>%1 ist keiner der Werte %2</translation>
    </message>
    <message>
        <source>%1 lies in the future</source>
        <translation>%1 liegt in der Zukunft</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 ist negativ</translation>
    </message>
    <message>
        <source>As whole rows: %1 added, %2 removed, %3 unchanged</source>
        <translation>Als ganze Zeilen: %1 neu, %2 entfernt, %3 unverändert</translation>
    </message>
    <message>
        <source>By %1: %2 added, %3 removed, %4 changed, %5 unchanged</source>
        <translation>Nach %1: %2 neu, %3 entfernt, %4 geändert, %5 unverändert</translation>
    </message>
    <message>
        <source>Only %1 has %2, which is not compared.</source>
        <translation>Nur %1 hat %2; das wird nicht verglichen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) repeat. Their equal rows are paired first, and the others in their order.</source>
        <translation>
            <numerusform>%Ln Schlüssel wiederholt sich. Gleiche Zeilen werden zuerst gepaart, die übrigen in ihrer Reihenfolge.</numerusform>
            <numerusform>%Ln Schlüssel wiederholen sich. Gleiche Zeilen werden zuerst gepaart, die übrigen in ihrer Reihenfolge.</numerusform>
        </translation>
    </message>
    <message>
        <source>added</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Nicht beurteilt</translation>
    </message>
    <message>
        <source>Unlike earlier deliveries</source>
        <translation>Anders als frühere Lieferungen</translation>
    </message>
    <message>
        <source>%1 is redacted in %2, so a change in it does not show.</source>
        <translation>%1 ist in %2 geschwärzt, daher bleibt eine Änderung darin unsichtbar.</translation>
    </message>
    <message>
        <source>%1 is compared by its hashes, which agree only under the same mask key.</source>
        <translation>%1 wird anhand seiner Hashes verglichen, die nur unter demselben Maskenschlüssel übereinstimmen.</translation>
    </message>
    <message>
        <source>%1 is compared as text, because it is %2 in A and %3 in B.</source>
        <translation>%1 wird als Text verglichen, weil es in A %2 und in B %3 ist.</translation>
    </message>
    <message numerus="yes">
        <source>In load %1, %2 failed for %Ln row(s). As the tables are now, it fails for %3.</source>
        <translation>
            <numerusform>In Ladelauf %1 wurde %2 von %Ln Zeile verletzt. Beim jetzigen Stand der Tabellen sind es %3.</numerusform>
            <numerusform>In Ladelauf %1 wurde %2 von %Ln Zeilen verletzt. Beim jetzigen Stand der Tabellen sind es %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>No record shows why load %1 did not land. %2</source>
        <translation>Kein Datensatz zeigt, warum Ladelauf %1 nicht gelandet ist. %2</translation>
    </message>
    <message>
        <source>No faulty record could be found, so %1 has only the header.</source>
        <translation>Es wurde kein fehlerhafter Datensatz gefunden, daher hat %1 nur die Kopfzeile.</translation>
    </message>
    <message>
        <source>Load %1 did not get as far as reading its file.</source>
        <translation>Ladelauf %1 kam nicht bis zum Lesen seiner Datei.</translation>
    </message>
    <message>
        <source>%1 cannot become %2: a row whose value does not fit has another rescued value of it already. Correct that row first.</source>
        <translation>%1 kann nicht %2 werden: Eine Zeile, deren Wert nicht passt, hat dafür schon einen anderen geretteten Wert. Korrigieren Sie zuerst diese Zeile.</translation>
    </message>
    <message>
        <source>These have their types and values back: %1.</source>
        <translation>Diese haben ihre Typen und Werte zurück: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) did not get their old spelling back, because their rows were changed or removed since.</source>
        <translation>
            <numerusform>%Ln Wert hat seine alte Schreibweise nicht zurück, weil die Zeilen seither geändert oder entfernt wurden.</numerusform>
            <numerusform>%Ln Werte haben ihre alte Schreibweise nicht zurück, weil die Zeilen seither geändert oder entfernt wurden.</numerusform>
        </translation>
    </message>
    <message>
        <source>This machine has no cron. Install its package, and try again.</source>
        <translation>Auf diesem Rechner fehlt cron. Installieren Sie das Paket, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>crontab refused: %1</source>
        <translation>crontab hat abgelehnt: %1</translation>
    </message>
    <message>
        <source>Map them so</source>
        <translation>So zuordnen</translation>
    </message>
    <message>
        <source>%1 has other names for its columns. These look alike: %2.</source>
        <translation>%1 hat andere Namen für die Spalten. Diese ähneln sich: %2.</translation>
    </message>
    <message>
        <source>These find no place, and would be left out: %1.</source>
        <translation>Diese finden keinen Platz und würden weggelassen: %1.</translation>
    </message>
    <message>
        <source>No local port could be opened for the SSH tunnel: %1</source>
        <translation>Für den SSH-Tunnel ließ sich kein lokaler Port öffnen: %1</translation>
    </message>
    <message>
        <source>%1 is not an SSH host. Write it as [USER@]HOST[:PORT], or give a name from ~/.ssh/config.</source>
        <translation>%1 ist kein SSH-Host. Schreiben Sie [BENUTZER@]HOST[:PORT], oder nennen Sie einen Namen aus ~/.ssh/config.</translation>
    </message>
    <message>
        <source>ssh reached %1, but no database answers at %2 from there. Check the host and the port, as %1 sees them, and that it allows forwarding. %3</source>
        <translation>ssh hat %1 erreicht, aber von dort antwortet unter %2 keine Datenbank. Prüfen Sie Host und Port aus der Sicht von %1, und ob dort Weiterleitungen erlaubt sind. %3</translation>
    </message>
    <message>
        <source>ssh says: %1</source>
        <translation>ssh meldet: %1</translation>
    </message>
    <message>
        <source>A tunnel needs the program ssh, which was not found. Install openssh-client.</source>
        <translation>Ein Tunnel braucht das Programm ssh, das nicht gefunden wurde. Installieren Sie openssh-client.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so someone may be posing as it. Ask its administrator before you trust the new key. For the details, run: %2</source>
        <translation>Der Host-Schlüssel von %1 hat sich geändert; vielleicht gibt sich jemand dafür aus. Fragen Sie die Administration, bevor Sie dem neuen Schlüssel vertrauen. Einzelheiten zeigt: %2</translation>
    </message>
    <message>
        <source>The host key of %1 is not known yet. Check it and accept it once in a terminal, with: %2</source>
        <translation>Der Host-Schlüssel von %1 ist noch unbekannt. Prüfen und bestätigen Sie ihn einmal in einem Terminal, mit: %2</translation>
    </message>
    <message>
        <source>%1 refused the SSH login. Ingot cannot ask for a password or a passphrase, so use a key, and add it to your agent with ssh-add. To try it, run: %2</source>
        <translation>%1 hat die SSH-Anmeldung abgelehnt. Ingot kann nicht nach einem Passwort oder einer Passphrase fragen. Verwenden Sie einen Schlüssel, und geben Sie ihn mit ssh-add Ihrem Agenten. Zum Ausprobieren: %2</translation>
    </message>
    <message>
        <source>The SSH tunnel through %1 could not be opened.</source>
        <translation>Der SSH-Tunnel über %1 ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>An SSH tunnel leads to one server. Name only one host.</source>
        <translation>Ein SSH-Tunnel führt zu einem Server. Nennen Sie nur einen Host.</translation>
    </message>
    <message>
        <source>%1 has over %2 different names of elements and attributes, by line %3. Write names that are data as values, or split the file.</source>
        <translation>%1 hat bis Zeile %3 über %2 verschiedene Namen von Elementen und Attributen. Schreiben Sie Namen, die Daten sind, als Werte, oder teilen Sie die Datei auf.</translation>
    </message>
    <message>
        <source>The database declares that %1 together refer to %2 of %3.</source>
        <translation>Die Datenbank deklariert, dass %1 zusammen auf %2 von %3 verweisen.</translation>
    </message>
    <message>
        <source>as declared</source>
        <translation>wie deklariert</translation>
    </message>
    <message>
        <source>%1, and declared as a key</source>
        <translation>%1, und als Schlüssel deklariert</translation>
    </message>
    <message>
        <source>The bucket keeps versions, so the files that were deleted from %1 can still be read. Delete their earlier versions too.</source>
        <translation>Der Bucket behält Versionen, daher sind die aus %1 gelöschten Dateien noch lesbar. Löschen Sie auch ihre früheren Versionen.</translation>
    </message>
    <message>
        <source>A lake is a folder, or an address that starts with s3://.</source>
        <translation>Ein Lake ist ein Ordner oder eine Adresse, die mit s3:// beginnt.</translation>
    </message>
    <message>
        <source>Scripts read files on this disk, and the source of %1 is elsewhere.</source>
        <translation>Skripte lesen Dateien auf diesem Datenträger, und die Quelle von %1 liegt anderswo.</translation>
    </message>
    <message>
        <source>The rows that share the last value of %1, or have none, can no longer be told from new ones: their columns have changed, or they are over %2 and have changed. Upsert by a key instead.</source>
        <translation>Die Zeilen mit dem letzten oder keinem Wert von %1 lassen sich nicht mehr von neuen unterscheiden: Ihre Spalten haben sich geändert, oder es sind über %2 und sie haben sich geändert. Nutzen Sie ein Upsert nach Schlüssel.</translation>
    </message>
    <message>
        <source>The values of %1 cannot tell which rows are new. Choose another column.</source>
        <translation>An den Werten von %1 sind neue Zeilen nicht zu erkennen. Wählen Sie eine andere Spalte.</translation>
    </message>
    <message>
        <source>The source has no column %1 to tell new rows by. Its columns are: %2.</source>
        <translation>Die Quelle hat keine Spalte %1, an der neue Zeilen zu erkennen wären. Ihre Spalten sind: %2.</translation>
    </message>
    <message>
        <source>%1 is masked, so its last value cannot be kept to tell new rows by.</source>
        <translation>%1 ist maskiert, daher kann der letzte Wert nicht gespeichert werden, um neue Zeilen zu erkennen.</translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln row(s) came into the source with %1 below the last load&apos;s mark, and did not land. An upsert that lands all again takes them.</source>
        <translation>
            <numerusform>Mindestens %Ln Zeile kam mit %1 unter der Marke des letzten Ladelaufs in die Quelle und wurde nicht geladen. Ein Upsert, das alles erneut lädt, holt sie.</numerusform>
            <numerusform>Mindestens %Ln Zeilen kamen mit %1 unter der Marke des letzten Ladelaufs in die Quelle und wurden nicht geladen. Ein Upsert, das alles erneut lädt, holt sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Among the rows at the last load&apos;s mark, some have gone and others have come. Without a primary key, a row that was edited lands as a new one.</source>
        <translation>Von den Zeilen an der Marke des letzten Ladelaufs sind einige verschwunden und andere hinzugekommen. Ohne Primärschlüssel wird eine bearbeitete Zeile als neue geladen.</translation>
    </message>
    <message>
        <source>A MySQL address has the form mysql://USER@HOST:PORT/DATABASE, and may end in socket=, ssl-ca=, and ssl-mode= with disabled, preferred or verify_identity.</source>
        <translation>Eine MySQL-Adresse hat die Form mysql://BENUTZER@HOST:PORT/DATENBANK und kann auf socket=, ssl-ca= und ssl-mode= mit disabled, preferred oder verify_identity enden.</translation>
    </message>
    <message>
        <source>The mark of the last load cannot be read. Undo that load.</source>
        <translation>Die Marke des letzten Ladelaufs ist nicht lesbar. Machen Sie diesen Ladelauf rückgängig.</translation>
    </message>
    <message>
        <source>A row has the wrong number of values.</source>
        <translation>Eine Zeile hat die falsche Anzahl von Werten.</translation>
    </message>
    <message>
        <source>The query must be one SELECT, with every bracket, quote and comment closed, and no backslash before a quote. Look at character %1.</source>
        <translation>Die Abfrage muss ein einziges SELECT sein, in dem alle Klammern, Anführungszeichen und Kommentare geschlossen sind und kein Backslash vor einem Anführungszeichen steht. Sehen Sie bei Zeichen %1 nach.</translation>
    </message>
    <message>
        <source>It has no columns.</source>
        <translation>Sie hat keine Spalten.</translation>
    </message>
    <message>
        <source>%1 holds no table.</source>
        <translation>%1 enthält keine Tabelle.</translation>
    </message>
    <message>
        <source>%1 does not name one table that this login may read. Choose among: %2</source>
        <translation>%1 bezeichnet nicht genau eine Tabelle, die diese Anmeldung lesen darf. Wählen Sie aus: %2</translation>
    </message>
    <message>
        <source>Only the first %1 rows of %2 were looked at, so what is said of it holds for that sample. A load reads all rows.</source>
        <translation>Nur die ersten %1 Zeilen von %2 wurden betrachtet; die Angaben gelten für diese Stichprobe. Ein Ladelauf liest alle Zeilen.</translation>
    </message>
    <message>
        <source>The source database could not be read: %1</source>
        <translation>Die Quelldatenbank konnte nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>It has sent nothing for %1 seconds.</source>
        <translation>Sie hat seit %1 Sekunden nichts gesendet.</translation>
    </message>
    <message>
        <source>%1 was emptied, replaced or altered in the source after the reading began, so its rows may be incomplete. Load it again.</source>
        <translation>%1 wurde in der Quelle geleert, ersetzt oder umgebaut, nachdem das Lesen begonnen hatte. Die Zeilen könnten daher unvollständig sein. Laden Sie erneut.</translation>
    </message>
    <message>
        <source>The source counts %1 rows, but sent %2. Its rows change while they are read, or the query gives other rows each time.</source>
        <translation>Die Quelle zählt %1 Zeilen, hat aber %2 gesendet. Ihre Zeilen ändern sich beim Lesen, oder die Abfrage liefert jedes Mal andere.</translation>
    </message>
    <message>
        <source>This database gives no snapshot, so rows that changed while they were read may be of different moments.</source>
        <translation>Diese Datenbank bietet keinen Snapshot, daher können Zeilen, die sich beim Lesen geändert haben, von verschiedenen Zeitpunkten stammen.</translation>
    </message>
    <message>
        <source>The connection to the source broke, so %1 was read at a later moment than the tables before it.</source>
        <translation>Die Verbindung zur Quelle brach ab, daher wurde %1 zu einem späteren Zeitpunkt gelesen als die Tabellen davor.</translation>
    </message>
    <message>
        <source>Reading %1: %2 rows so far</source>
        <translation>%1 wird gelesen: bisher %2 Zeilen</translation>
    </message>
    <message>
        <source>it holds fewer records than its header counts</source>
        <translation>sie enthält weniger Datensätze, als ihr Kopf zählt</translation>
    </message>
    <message>
        <source>its header does not match its records</source>
        <translation>ihr Kopf passt nicht zu ihren Datensätzen</translation>
    </message>
    <message numerus="yes">
        <source>%1: asterisks stand for a number that was missing or too wide, and land as NULL in %Ln record(s).</source>
        <translation>
            <numerusform>%1: Sternchen stehen für eine fehlende oder zu breite Zahl und werden in %Ln Datensatz als NULL geladen.</numerusform>
            <numerusform>%1: Sternchen stehen für eine fehlende oder zu breite Zahl und werden in %Ln Datensätzen als NULL geladen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are marked as deleted, and are left out.</source>
        <translation>
            <numerusform>%Ln Zeile ist als gelöscht markiert und wird ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen sind als gelöscht markiert und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>the column %1 has an unknown type</source>
        <translation>die Spalte %1 hat einen unbekannten Typ</translation>
    </message>
    <message>
        <source>%1 keeps its long values in a .%2 file of the same name, which is missing. Put that beside it.</source>
        <translation>%1 speichert lange Werte in einer gleichnamigen .%2-Datei, die fehlt. Legen Sie diese daneben.</translation>
    </message>
    <message>
        <source>it lacks a value that its table points to</source>
        <translation>ihr fehlt ein Wert, auf den ihre Tabelle verweist</translation>
    </message>
    <message>
        <source>Line %1 of %2 has a backslash, whose meaning depends on the database that wrote it. Name that in a first line: -- MySQL, -- PostgreSQL, -- SQL Server or -- SQLite.</source>
        <translation>Zeile %1 von %2 enthält einen Backslash, dessen Bedeutung von der schreibenden Datenbank abhängt. Nennen Sie diese in einer ersten Zeile: -- MySQL, -- PostgreSQL, -- SQL Server oder -- SQLite.</translation>
    </message>
    <message>
        <source>The dump leaves it to its database to fill these columns, so they do not land: %1.</source>
        <translation>Der Dump überlässt es seiner Datenbank, diese Spalten zu füllen, daher werden sie nicht geladen: %1.</translation>
    </message>
    <message>
        <source>Some rows of the table %1 in %2 leave it to their database to fill %3, and Ingot runs nothing in a dump. Restore it in its database, and dump that.</source>
        <translation>Einige Zeilen der Tabelle %1 in %2 überlassen es ihrer Datenbank, %3 zu füllen, und Ingot führt in einem Dump nichts aus. Stellen Sie ihn in seiner Datenbank wieder her, und erzeugen Sie davon einen Dump.</translation>
    </message>
    <message>
        <source>The dump lets its database choose among rows with the same key. Here all of them land.</source>
        <translation>Der Dump lässt seine Datenbank unter Zeilen mit gleichem Schlüssel wählen. Hier werden alle geladen.</translation>
    </message>
    <message>
        <source>Line %1 calls code that may change rows. It is not run, and the rows land as written.</source>
        <translation>Zeile %1 ruft Code auf, der Zeilen ändern kann. Er wird nicht ausgeführt, und die Zeilen werden geladen, wie sie dastehen.</translation>
    </message>
    <message>
        <source>%1 defines over %2 columns and keys, or over %3 columns in a table. Dump fewer tables.</source>
        <translation>%1 definiert über %2 Spalten und Schlüssel oder über %3 Spalten in einer Tabelle. Nehmen Sie weniger Tabellen in den Dump.</translation>
    </message>
    <message>
        <source>Only running line %1 of %2 would show what the table %3 holds, and Ingot runs nothing in a dump. Restore it in its database, and dump that.</source>
        <translation>Nur das Ausführen von Zeile %1 in %2 würde zeigen, was die Tabelle %3 enthält, und Ingot führt in einem Dump nichts aus. Stellen Sie ihn in seiner Datenbank wieder her, und erzeugen Sie davon einen Dump.</translation>
    </message>
    <message>
        <source>%1 seems to be cut short: it lacks the %2 that line %3 calls for. Get a fresh copy of it, or add that if you know that it is whole.</source>
        <translation>%1 scheint abgeschnitten: Es fehlt das %2, das Zeile %3 verlangt. Holen Sie eine neue Kopie, oder ergänzen Sie es, wenn Sie wissen, dass die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>it ends inside the statement that starts in line %1</source>
        <translation>sie endet in der Anweisung, die in Zeile %1 beginnt</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %Ln value(s) instead of %2</source>
        <translation>
            <numerusform>Zeile %1 hat %Ln Wert statt %2</numerusform>
            <numerusform>Zeile %1 hat %Ln Werte statt %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 changes its encoding in line %2. Dump each database by itself.</source>
        <translation>%1 wechselt in Zeile %2 die Kodierung. Erzeugen Sie für jede Datenbank einen eigenen Dump.</translation>
    </message>
    <message>
        <source>%1 is in the custom format of pg_dump, which Ingot does not read. Turn it into a script with: pg_restore --file dump.sql</source>
        <translation>%1 hat das Custom-Format von pg_dump, das Ingot nicht liest. Machen Sie daraus ein Skript mit: pg_restore --file dump.sql</translation>
    </message>
    <message>
        <source>line %1 cannot be read as SQL</source>
        <translation>Zeile %1 ist nicht als SQL lesbar</translation>
    </message>
    <message>
        <source>%1 has archives inside each other, over %2 deep. Unpack it first.</source>
        <translation>%1 enthält Archive, die über %2 Ebenen tief verschachtelt sind. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>%1 has several tables. Name one with --from: %2.</source>
        <translation>%1 hat mehrere Tabellen. Nennen Sie eine mit --from: %2.</translation>
    </message>
    <message>
        <source>Give either --from or --from-query, not both.</source>
        <translation>Geben Sie entweder --from oder --from-query an, nicht beides.</translation>
    </message>
    <message>
        <source>%1 lies too deep. Does a link lead back to a folder above it?</source>
        <translation>%1 liegt zu tief. Führt ein Link zurück zu einem Ordner darüber?</translation>
    </message>
    <message>
        <source>%1 cannot be read as %2: %3</source>
        <translation>%1 ist nicht als %2 lesbar: %3</translation>
    </message>
    <message>
        <source>its reader did not come to an end.</source>
        <translation>das Leseprogramm kam zu keinem Ende.</translation>
    </message>
    <message>
        <source>The catalog beside the file cannot be read, so there are no value labels: %1</source>
        <translation>Der Katalog neben der Datei ist nicht lesbar, daher gibt es keine Wertelabels: %1</translation>
    </message>
    <message>
        <source>Linked and virtual tables have no records of their own in the file, and are left out: %1.</source>
        <translation>Verknüpfte und virtuelle Tabellen haben keine eigenen Datensätze in der Datei und werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Views and queries are not run, and are left out: %1.</source>
        <translation>Sichten und Abfragen werden nicht ausgeführt und werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The file does not state its encoding, and is read as %1.</source>
        <translation>Die Datei nennt ihre Kodierung nicht und wird als %1 gelesen.</translation>
    </message>
    <message>
        <source>Read it as %1</source>
        <translation>Als %1 lesen</translation>
    </message>
    <message>
        <source>The file counts %1 records in this table, but holds %2, which are all taken. It may not have been closed properly.</source>
        <translation>Die Datei zählt %1 Datensätze in dieser Tabelle, enthält aber %2, die alle genommen werden. Vielleicht wurde sie nicht ordentlich geschlossen.</translation>
    </message>
    <message>
        <source>The column %1 is a formula whose values are not in the file, and is left out.</source>
        <translation>Die Spalte %1 ist eine Formel, deren Werte nicht in der Datei stehen, und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 needs the program ingot-tables, which is missing. Install Ingot again.</source>
        <translation>%1 braucht das Programm ingot-tables, das fehlt. Installieren Sie Ingot erneut.</translation>
    </message>
    <message>
        <source>%1 has over %2 tables, the most that one file may hold.</source>
        <translation>%1 hat über %2 Tabellen, mehr darf eine Datei nicht enthalten.</translation>
    </message>
    <message>
        <source>%1 holds deleted rows, which Ingot cannot tell from the others. Copy it with a DATA step in SAS, which drops them.</source>
        <translation>%1 enthält gelöschte Zeilen, die Ingot nicht von den anderen unterscheiden kann. Kopieren Sie die Datei mit einem DATA-Schritt in SAS, der sie entfernt.</translation>
    </message>
    <message>
        <source>%1 is not up to date without the %2 file beside it. Close the program that uses it, or make a whole copy with: sqlite3 FILE &quot;.backup copy.db&quot;</source>
        <translation>%1 ist ohne die %2-Datei daneben nicht aktuell. Schließen Sie das Programm, das sie nutzt, oder erstellen Sie eine vollständige Kopie mit: sqlite3 DATEI &quot;.backup copy.db&quot;</translation>
    </message>
    <message>
        <source>%1 is an encrypted %2 file, or is damaged. Save a copy without a password from the program that made it.</source>
        <translation>%1 ist eine verschlüsselte %2-Datei oder beschädigt. Speichern Sie im erzeugenden Programm eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>%1 is a Parquet or Arrow file, and this Ingot was built without Apache Arrow, which reads and writes those. Install the package ingot-parquet, or install micromamba and run ./dev build.</source>
        <translation>%1 ist eine Parquet- oder Arrow-Datei, und dieses Ingot wurde ohne Apache Arrow gebaut, das solche liest und schreibt. Installieren Sie das Paket ingot-parquet, oder installieren Sie micromamba und führen Sie ./dev build aus.</translation>
    </message>
    <message>
        <source>Export it as CSV from the program that made it.</source>
        <translation>Exportieren Sie die Datei im erzeugenden Programm als CSV.</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet, and save it as xlsx.</source>
        <translation>Öffnen Sie die Datei in einer Tabellenkalkulation, und speichern Sie sie als xlsx.</translation>
    </message>
    <message>
        <source>Take the files out of it first.</source>
        <translation>Holen Sie zuerst die Dateien heraus.</translation>
    </message>
    <message>
        <source>It is encrypted, so decrypt it first.</source>
        <translation>Die Datei ist verschlüsselt; entschlüsseln Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Restore it on a server, and export its tables from there.</source>
        <translation>Stellen Sie die Sicherung auf einem Server wieder her, und exportieren Sie dort ihre Tabellen.</translation>
    </message>
    <message>
        <source>%1 is in the format %2, which Ingot does not read. %3</source>
        <translation>%1 hat das Format %2, das Ingot nicht liest. %3</translation>
    </message>
    <message>
        <source>%1 has over %2 styles. Open it in a spreadsheet, and save it as xlsx.</source>
        <translation>%1 hat über %2 Formatvorlagen. Öffnen Sie die Datei in einer Tabellenkalkulation, und speichern Sie sie als xlsx.</translation>
    </message>
    <message>
        <source>the page ends in the middle of a table or a tag, on line %1</source>
        <translation>die Seite endet in Zeile %1 mitten in einer Tabelle oder einem Tag</translation>
    </message>
    <message>
        <source>%1 has too many unclosed or different tags, by line %2. Open it in a spreadsheet, and save it as xlsx.</source>
        <translation>%1 hat bis Zeile %2 zu viele offene oder verschiedene Tags. Öffnen Sie die Datei in einer Tabellenkalkulation, und speichern Sie sie als xlsx.</translation>
    </message>
    <message>
        <source>%1 nests its tables deeper than %2 levels. Open it in a spreadsheet, and save it as xlsx.</source>
        <translation>%1 verschachtelt Tabellen tiefer als %2 Ebenen. Öffnen Sie die Datei in einer Tabellenkalkulation, und speichern Sie sie als xlsx.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) only lay out the page, and do not land. To land the first, choose the sheet &apos;layout 1&apos;.</source>
        <translation>
            <numerusform>%Ln Tabelle dient nur dem Seitenlayout und wird nicht geladen. Um sie zu laden, wählen Sie das Blatt &apos;layout 1&apos;.</numerusform>
            <numerusform>%Ln Tabellen dienen nur dem Seitenlayout und werden nicht geladen. Um die erste zu laden, wählen Sie das Blatt &apos;layout 1&apos;.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a web page without a table of data. Open it in a browser: it may be a message from the server.</source>
        <translation>%1 ist eine Webseite ohne Datentabelle. Öffnen Sie sie im Browser: Vielleicht ist es eine Meldung des Servers.</translation>
    </message>
    <message>
        <source>%1 holds no table, and only points to other files, such as %2. Load those, or open it in a spreadsheet and save it as xlsx.</source>
        <translation>%1 enthält keine Tabelle und verweist nur auf andere Dateien wie %2. Laden Sie diese, oder öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie als xlsx.</translation>
    </message>
    <message>
        <source>The page has no end tag. Its tables are whole, but more may have followed them.</source>
        <translation>Die Seite hat kein End-Tag. Ihre Tabellen sind vollständig, aber es könnten weitere gefolgt sein.</translation>
    </message>
    <message>
        <source>%1 has over %2 tables. Split it.</source>
        <translation>%1 hat über %2 Tabellen. Teilen Sie die Datei auf.</translation>
    </message>
    <message>
        <source>%1 cannot be masked, because the names of its folders show its values.</source>
        <translation>%1 kann nicht maskiert werden, weil die Ordnernamen die Werte zeigen.</translation>
    </message>
    <message>
        <source>The column %1 differs from what the folders say about it. Rename it, so that both land.</source>
        <translation>Die Spalte %1 weicht von dem ab, was die Ordner über sie sagen. Benennen Sie sie um, damit beide geladen werden.</translation>
    </message>
    <message>
        <source>Rename it</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Ingot does not read addresses that start with %1. It reads %2.</source>
        <translation>Ingot liest keine Adressen, die mit %1 beginnen. Es liest %2.</translation>
    </message>
    <message>
        <source>a list of headers such as &quot;Name: value&quot;</source>
        <translation>eine Liste von Headern wie &quot;Name: Wert&quot;</translation>
    </message>
    <message>
        <source>%1 needs the variable %2, which is not set.</source>
        <translation>%1 braucht die Variable %2, die nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>through the SSH host %1: %2</source>
        <translation>über den SSH-Host %1: %2</translation>
    </message>
    <message>
        <source>No original is kept of a database.</source>
        <translation>Von einer Datenbank wird kein Original aufbewahrt.</translation>
    </message>
    <message>
        <source>Load %1 came from a database, which cannot be read as it was then.</source>
        <translation>Ladelauf %1 kam aus einer Datenbank, die sich nicht im damaligen Stand lesen lässt.</translation>
    </message>
    <message>
        <source>%1 has changed meanwhile. Try again.</source>
        <translation>%1 hat sich inzwischen geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Only a database can be asked for its new rows alone.</source>
        <translation>Nur eine Datenbank lässt sich allein nach ihren neuen Zeilen fragen.</translation>
    </message>
    <message>
        <source>A load of only the new rows would replace all the others. Append or upsert them.</source>
        <translation>Ein Ladelauf nur der neuen Zeilen würde alle anderen ersetzen. Hängen Sie sie an, oder nutzen Sie ein Upsert.</translation>
    </message>
    <message>
        <source>The loads of %1 into %2 have changed while it was read. Try again.</source>
        <translation>Die Ladeläufe von %1 nach %2 haben sich während des Lesens geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 has no new rows since load %2.</source>
        <translation>%1 hat seit Ladelauf %2 keine neuen Zeilen.</translation>
    </message>
    <message>
        <source>Load %1 cannot be verified: %2 no longer gives the same rows in the same order. It gave %3 then, and gives %4 now.</source>
        <translation>Ladelauf %1 lässt sich nicht prüfen: %2 liefert nicht mehr dieselben Zeilen in derselben Reihenfolge. Damals waren es %3, jetzt sind es %4.</translation>
    </message>
    <message>
        <source>%1, of which %2 had landed before</source>
        <translation>%1, davon %2 schon zuvor geladen</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Rows by its own count</source>
        <translation>Zeilen nach eigener Zählung</translation>
    </message>
    <message>
        <source>New rows up to</source>
        <translation>Neue Zeilen bis</translation>
    </message>
    <message>
        <source>%1 is packed in a way that Ingot does not read (%2). Unpack it first.</source>
        <translation>%1 ist auf eine Weise gepackt, die Ingot nicht liest (%2). Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>%1 is a table of %2, whose files also hold rows that were deleted or replaced. Export its current rows as Parquet, and load those.</source>
        <translation>%1 ist eine Tabelle von %2, deren Dateien auch gelöschte oder ersetzte Zeilen enthalten. Exportieren Sie ihre aktuellen Zeilen als Parquet, und laden Sie diese.</translation>
    </message>
    <message>
        <source>S3 needs credentials, and neither the environment nor the profile %1 has keys. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE. For a role or single sign-on, this prints them: aws configure export-credentials --format env</source>
        <translation>S3 braucht Zugangsdaten, und weder die Umgebung noch das Profil %1 hat Schlüssel. Setzen Sie AWS_ACCESS_KEY_ID und AWS_SECRET_ACCESS_KEY oder AWS_PROFILE. Für eine Rolle oder Single Sign-on gibt dies sie aus: aws configure export-credentials --format env</translation>
    </message>
    <message>
        <source>%1 is not the name of a bucket or of a region.</source>
        <translation>%1 ist nicht der Name eines Buckets oder einer Region.</translation>
    </message>
    <message>
        <source>it is not a bucket&apos;s listing</source>
        <translation>es ist kein Verzeichnis eines Buckets</translation>
    </message>
    <message>
        <source>a file in a bucket can have at most 5 GB</source>
        <translation>eine Datei in einem Bucket darf höchstens 5 GB haben</translation>
    </message>
    <message>
        <source>%1 answers with status %2, so the next try is in %3.</source>
        <translation>%1 antwortet mit Status %2; der nächste Versuch folgt in %3.</translation>
    </message>
    <message>
        <source>%1 answers with status %2, and asks for a wait of %3 s. Try again then.</source>
        <translation>%1 antwortet mit Status %2 und bittet um %3 s Wartezeit. Versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>%1 answers with status %2.</source>
        <translation>%1 antwortet mit Status %2.</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>Der Server meldet: %1</translation>
    </message>
    <message>
        <source>%1 has another shape or other columns than the pages before it, so they cannot be joined.</source>
        <translation>%1 hat eine andere Form oder andere Spalten als die Seiten davor, daher lassen sie sich nicht verbinden.</translation>
    </message>
    <message>
        <source>%1 is one of several pages, but only pages of JSON or of text can be joined.</source>
        <translation>%1 ist eine von mehreren Seiten, aber nur Seiten aus JSON oder Text lassen sich verbinden.</translation>
    </message>
    <message>
        <source>%1 cannot be listed, since the web has no folders. Name each file.</source>
        <translation>%1 lässt sich nicht auflisten, da das Web keine Ordner hat. Nennen Sie jede Datei.</translation>
    </message>
    <message>
        <source>The server does not let you read %1.</source>
        <translation>Der Server erlaubt Ihnen nicht, %1 zu lesen.</translation>
    </message>
    <message>
        <source>%1 does not offer the kind of host key that is known for it, or no cipher that Ingot has. For the details, run: %2</source>
        <translation>%1 bietet nicht die bekannte Art von Hostschlüssel an oder kein Verfahren, das Ingot hat. Für Einzelheiten führen Sie aus: %2</translation>
    </message>
    <message>
        <source>Only an RSA host key is known for %1, which Ingot cannot use with a recent server. Add its Ed25519 or ECDSA key to known_hosts, with: %2</source>
        <translation>Für %1 ist nur ein RSA-Hostschlüssel bekannt, den Ingot bei neueren Servern nicht nutzen kann. Tragen Sie den Ed25519- oder ECDSA-Schlüssel in known_hosts ein, mit: %2</translation>
    </message>
    <message>
        <source>%1 refused the password.</source>
        <translation>%1 hat das Passwort abgelehnt.</translation>
    </message>
    <message>
        <source>Ingot cannot use an RSA key with a recent server. Make another with ssh-keygen -t ed25519.</source>
        <translation>Ingot kann bei neueren Servern keinen RSA-Schlüssel nutzen. Erzeugen Sie einen anderen mit ssh-keygen -t ed25519.</translation>
    </message>
    <message>
        <source>SFTP needs the program %1, which was not found. Install openssh-client.</source>
        <translation>SFTP braucht das Programm %1, das nicht gefunden wurde. Installieren Sie openssh-client.</translation>
    </message>
    <message>
        <source>Your SSH configuration reaches %1 through another host, which SFTP in Ingot cannot do. Forward a port with ssh -L, and use that.</source>
        <translation>Ihre SSH-Konfiguration erreicht %1 über einen anderen Host, was SFTP in Ingot nicht kann. Leiten Sie mit ssh -L einen Port weiter, und nutzen Sie diesen.</translation>
    </message>
    <message>
        <source>%1 has stalled for %2 s. Try again, or allow more time with INGOT_STALL_SECONDS.</source>
        <translation>%1 stockt seit %2 s. Versuchen Sie es erneut, oder geben Sie mit INGOT_STALL_SECONDS mehr Zeit.</translation>
    </message>
    <message>
        <source>Sending %1: %2</source>
        <translation>%1 wird gesendet: %2</translation>
    </message>
    <message>
        <source>Fetching %1: %2</source>
        <translation>%1 wird geholt: %2</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted: %2. If it comes from your own authority, name that one&apos;s file in SSL_CERT_FILE.</source>
        <translation>Das Zertifikat von %1 ist nicht vertrauenswürdig: %2. Stammt es von Ihrer eigenen Zertifizierungsstelle, nennen Sie deren Datei in SSL_CERT_FILE.</translation>
    </message>
    <message>
        <source>The transfer of %1 was cut off: %2. Try again.</source>
        <translation>Die Übertragung von %1 brach ab: %2. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2. Check the address and the network.</source>
        <translation>%1 ist nicht erreichbar: %2. Prüfen Sie Adresse und Netz.</translation>
    </message>
    <message>
        <source>%1 changed while it was fetched. Wait until it is complete, and try again.</source>
        <translation>%1 hat sich beim Holen geändert. Warten Sie, bis die Datei vollständig ist, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 leads to something that is no address of the web.</source>
        <translation>%1 führt zu etwas, das keine Webadresse ist.</translation>
    </message>
    <message>
        <source>The header %1 must be one line, written as Name: value.</source>
        <translation>Der Header %1 muss eine Zeile der Form Name: Wert sein.</translation>
    </message>
    <message>
        <source>%1 redirects more than %2 times.</source>
        <translation>%1 leitet mehr als %2-mal weiter.</translation>
    </message>
    <message>
        <source>%1 redirects to %2, which is not encrypted. Ingot does not follow.</source>
        <translation>%1 leitet zu %2 weiter, was nicht verschlüsselt ist. Ingot folgt nicht.</translation>
    </message>
    <message>
        <source>%1 redirects to %2, with one of your secrets in the address. Ingot does not follow.</source>
        <translation>%1 leitet zu %2 weiter, mit einem Ihrer Geheimnisse in der Adresse. Ingot folgt nicht.</translation>
    </message>
    <message>
        <source>%1 has its next page at %2. Ingot follows pages only on the same scheme, host and port.</source>
        <translation>%1 hat die nächste Seite bei %2. Ingot folgt Seiten nur bei gleichem Schema, Host und Port.</translation>
    </message>
    <message>
        <source>%1 states no length, so Ingot cannot tell whether all of it has arrived.</source>
        <translation>%1 nennt keine Länge, daher kann Ingot nicht erkennen, ob alles angekommen ist.</translation>
    </message>
    <message>
        <source>%1 has more than %2 pages. Ask for larger pages, or for less at a time.</source>
        <translation>%1 hat mehr als %2 Seiten. Fordern Sie größere Seiten an oder weniger auf einmal.</translation>
    </message>
    <message>
        <source>The pages of %1 go in circles: page %2 has been fetched before.</source>
        <translation>Die Seiten von %1 führen im Kreis: Seite %2 wurde schon geholt.</translation>
    </message>
    <message>
        <source>it is not JSON</source>
        <translation>es ist kein JSON</translation>
    </message>
    <message>
        <source>%1 keeps naming a next page, though the last %2 were empty.</source>
        <translation>%1 nennt immer weiter eine nächste Seite, obwohl die letzten %2 leer waren.</translation>
    </message>
    <message>
        <source>%1 has no value at %2, so only this page is read.</source>
        <translation>%1 hat bei %2 keinen Wert, daher wird nur diese Seite gelesen.</translation>
    </message>
    <message>
        <source>Take only the first page</source>
        <translation>Nur die erste Seite nehmen</translation>
    </message>
    <message>
        <source>%1 counts %2 records in all, but its pages held %3.</source>
        <translation>%1 zählt insgesamt %2 Datensätze, aber die Seiten enthielten %3.</translation>
    </message>
    <message>
        <source>%1 answers with a web page, such as an error or a login, and not with data.</source>
        <translation>%1 antwortet mit einer Webseite, etwa einem Fehler oder einer Anmeldung, und nicht mit Daten.</translation>
    </message>
    <message>
        <source>Read the tables of that page</source>
        <translation>Die Tabellen dieser Seite lesen</translation>
    </message>
    <message>
        <source>%1 answers with an error, and not with data.</source>
        <translation>%1 antwortet mit einem Fehler und nicht mit Daten.</translation>
    </message>
    <message>
        <source>%1 states no length and ends within a line, so it was probably cut off. Try again, or download it and load the file.</source>
        <translation>%1 nennt keine Länge und endet mitten in einer Zeile, wurde also wohl abgeschnitten. Versuchen Sie es erneut, oder laden Sie die Datei herunter und dann von dort.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>The last load&apos;s mark in %1 was taken under other masks or another scope. Upsert by a key once, which reads all rows again.</source>
        <translation>Die Marke des letzten Ladelaufs in %1 wurde unter anderen Masken oder einem anderen Umfang genommen. Nutzen Sie einmal ein Upsert nach Schlüssel, das alle Zeilen erneut liest.</translation>
    </message>
    <message>
        <source>All values of %1 are now below the last load&apos;s mark. If the source has started again from lower ones, its new rows do not land until the table is emptied.</source>
        <translation>Alle Werte von %1 liegen jetzt unter der Marke des letzten Ladelaufs. Hat die Quelle wieder mit kleineren begonnen, werden ihre neuen Zeilen erst geladen, wenn die Tabelle geleert ist.</translation>
    </message>
    <message>
        <source>No original is kept, because it holds a secret that was sent to its server.</source>
        <translation>Es wird kein Original aufbewahrt, weil es ein Geheimnis enthält, das an seinen Server gesendet wurde.</translation>
    </message>
    <message>
        <source>%1 holds rows of %2 from load %3, which kept no mark in %4 for this address and query, so appending would double them. Undo that load, or upsert by a key once.</source>
        <translation>%1 enthält Zeilen von %2 aus Ladelauf %3, der für diese Adresse und Abfrage keine Marke in %4 gespeichert hat; Anhängen würde sie verdoppeln. Machen Sie diesen Ladelauf rückgängig, oder nutzen Sie einmal ein Upsert nach Schlüssel.</translation>
    </message>
    <message>
        <source>The table that would be taken from %1 is %2, but %3 has the rows of %4. Choose the part.</source>
        <translation>Aus %1 würde die Tabelle %2 genommen, aber %3 enthält die Zeilen von %4. Wählen Sie den Teil.</translation>
    </message>
    <message>
        <source>%1 does not land, since it may show values that the masks or the scope of its data leave out.</source>
        <translation>%1 wird nicht geladen, da es Werte zeigen kann, die Masken oder Umfang seiner Daten auslassen.</translation>
    </message>
    <message>
        <source>%1 holds the rows of %2 (load %3), which is gone from its folder. If that was written anew, appending would double them.</source>
        <translation>%1 enthält die Zeilen von %2 (Ladelauf %3), das aus seinem Ordner verschwunden ist. Wurde dieser neu geschrieben, würde Anhängen sie verdoppeln.</translation>
    </message>
    <message>
        <source>%1 answers with errors beside its data.</source>
        <translation>%1 antwortet mit Fehlern neben den Daten.</translation>
    </message>
    <message>
        <source>%1 is blank, though the page before it named it as the next.</source>
        <translation>%1 ist leer, obwohl die Seite davor sie als nächste genannt hat.</translation>
    </message>
    <message>
        <source>So records may be missing. Try again.</source>
        <translation>Daher können Datensätze fehlen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Take what it gives</source>
        <translation>Nehmen, was kommt</translation>
    </message>
    <message>
        <source>Counting on needs +1=PARAMETER or +records=PARAMETER, pages of JSON, and an address that gives that parameter its first number, as in ?page=1.</source>
        <translation>Weiterzählen braucht +1=PARAMETER oder +records=PARAMETER, Seiten aus JSON und eine Adresse, die diesem Parameter seine erste Zahl gibt, wie in ?page=1.</translation>
    </message>
    <message>
        <source>%1 says in %2 that there is more, but gives no address to follow. Name the field that holds the next page&apos;s address. Or write FIELD=PARAMETER for a cursor, +1=PARAMETER for a page number, or +records=PARAMETER for an offset.</source>
        <translation>%1 sagt in %2, dass es mehr gibt, nennt aber keine Adresse. Nennen Sie das Feld mit der Adresse der nächsten Seite. Oder schreiben Sie FELD=PARAMETER für einen Cursor, +1=PARAMETER für eine Seitenzahl oder +records=PARAMETER für einen Offset.</translation>
    </message>
    <message>
        <source>%1 counts %2 pages, but gave %3.</source>
        <translation>%1 zählt %2 Seiten, lieferte aber %3.</translation>
    </message>
</context>
<context>
    <name>ingot::app</name>
    <message>
        <source>There is no table %1.%2 that you may read.</source>
        <translation>Es gibt keine Tabelle %1.%2, die Sie lesen dürfen.</translation>
    </message>
    <message>
        <source>%1 has no column for: %2. Name one with --column %3=NAME. It has: %4.</source>
        <translation>%1 hat keine Spalte für: %2. Nennen Sie eine mit --column %3=NAME. Vorhanden sind: %4.</translation>
    </message>
    <message>
        <source>%1%2 is not a time: %3</source>
        <translation>%1%2 ist keine Zeitangabe: %3</translation>
    </message>
    <message>
        <source>Read as %1. --column chooses others.</source>
        <translation>Gelesen als %1. --column wählt andere.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln bar(s)</source>
        <translation>
            <numerusform>%1: %Ln Kerze</numerusform>
            <numerusform>%1: %Ln Kerzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln symbol(s)</source>
        <translation>
            <numerusform>%Ln Symbol</numerusform>
            <numerusform>%Ln Symbole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln defect(s)</source>
        <translation>
            <numerusform>%Ln Mangel</numerusform>
            <numerusform>%Ln Mängel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln unlesbare Zeile</numerusform>
            <numerusform>%Ln unlesbare Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The dates read both ways. They were read as %1, which keeps the bars closer together. --date-order settles it.</source>
        <translation>Die Datumswerte sind zweideutig. Sie wurden als %1 gelesen, weil die Kerzen so enger beieinander liegen. --date-order legt es fest.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Feeds</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Joins</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Personendaten</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Scannt</translation>
    </message>
    <message>
        <source>Scripts are made from a recipe. Save one with: ingot inspect PATH --save-recipe FILE.toml</source>
        <translation>Skripte entstehen aus einem Rezept. Speichern Sie eines mit: ingot inspect PATH --save-recipe FILE.toml</translation>
    </message>
    <message>
        <source>Saved %1 in %2.</source>
        <translation>%1 in %2 gespeichert.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Commonest values</source>
        <translation>Häufigste Werte</translation>
    </message>
    <message numerus="yes">
        <source>: %Ln record(s); %1</source>
        <translation>
            <numerusform>: %Ln Datensatz; %1</numerusform>
            <numerusform>: %Ln Datensätze; %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Schema %1 has no loads yet.</source>
        <translation>Schema %1 hat noch keine Ladeläufe.</translation>
    </message>
    <message numerus="yes">
        <source>Undid %Ln load(s). %1</source>
        <translation>
            <numerusform>%Ln Ladelauf rückgängig gemacht. %1</numerusform>
            <numerusform>%Ln Ladeläufe rückgängig gemacht. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Dry run on %1. Nothing is written.</source>
        <translation>Probelauf, Ziel: %1. Nichts wird geschrieben.</translation>
    </message>
    <message>
        <source>Loading into %1</source>
        <translation>Ladeziel: %1</translation>
    </message>
    <message>
        <source>%1 rescued</source>
        <translation>%1 gerettet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) skipped</source>
        <translation>
            <numerusform>%Ln Datei übergangen</numerusform>
            <numerusform>%Ln Dateien übergangen</numerusform>
        </translation>
    </message>
    <message>
        <source>load %1</source>
        <translation>Ladelauf %1</translation>
    </message>
    <message>
        <source>loads %1 to %2</source>
        <translation>Ladeläufe %1 bis %2</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>  before</source>
        <translation>  vorher</translation>
    </message>
    <message>
        <source>  after</source>
        <translation>  nachher</translation>
    </message>
    <message>
        <source>No source system</source>
        <translation>Kein Quellsystem</translation>
    </message>
    <message>
        <source>Source system %1</source>
        <translation>Quellsystem %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Further messages are in the receipts, and in the output of --json.</source>
        <translation>Weitere Meldungen stehen in den Belegen und in der Ausgabe von --json.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>--mode upsert and --key go together.</source>
        <translation>--mode upsert und --key gehören zusammen.</translation>
    </message>
    <message>
        <source>--mode slice and --slice go together.</source>
        <translation>--mode slice und --slice gehören zusammen.</translation>
    </message>
    <message>
        <source>A recipe names files, so it cannot be saved for standard input.</source>
        <translation>Ein Rezept nennt Dateien und lässt sich daher nicht für die Standardeingabe speichern.</translation>
    </message>
    <message>
        <source>Give either recipes or files, not both.</source>
        <translation>Geben Sie Rezepte oder Dateien an, nicht beides.</translation>
    </message>
    <message>
        <source>There are no data files in %1.</source>
        <translation>In %1 gibt es keine Datendateien.</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln file(s) that do not look like data: %1. Name one to load it, or land them with --files.</source>
        <translation>
            <numerusform>%Ln Datei übergangen, die nicht nach Daten aussieht: %1. Nennen Sie sie, um sie zu laden, oder laden Sie sie mit --files.</numerusform>
            <numerusform>%Ln Dateien übergangen, die nicht nach Daten aussehen: %1. Nennen Sie eine, um sie zu laden, oder laden Sie sie mit --files.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Expected start, stop, url, backup FILE.dump or restore FILE.dump.</source>
        <translation>Erwartet wird start, stop, url, backup FILE.dump oder restore FILE.dump.</translation>
    </message>
    <message>
        <source>Another Ingot is using the private server. It stops when that one ends.</source>
        <translation>Ein anderes Ingot nutzt den privaten Server. Er stoppt, wenn jenes endet.</translation>
    </message>
    <message>
        <source>The private server is not running. Start it with: ingot server start</source>
        <translation>Der private Server läuft nicht. Starten Sie ihn mit: ingot server start</translation>
    </message>
    <message>
        <source>%1 Confirm it with --yes.</source>
        <translation>%1 Bestätigen Sie mit --yes.</translation>
    </message>
    <message>
        <source>%1: %2 done.</source>
        <translation>%1: %2 erledigt.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s) in %1.</source>
        <translation>
            <numerusform>%Ln Datei in %1 gespeichert.</numerusform>
            <numerusform>%Ln Dateien in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Die Ausgabe ließ sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>note: </source>
        <translation>Hinweis: </translation>
    </message>
    <message>
        <source>warning: </source>
        <translation>Warnung: </translation>
    </message>
    <message>
        <source>error: </source>
        <translation>Fehler: </translation>
    </message>
    <message>
        <source>There is no display to open the window on. For the commands, see ingot --help.</source>
        <translation>Es gibt kein Display für das Fenster. Die Befehle zeigt ingot --help.</translation>
    </message>
    <message>
        <source>Ingot has finished loading</source>
        <translation>Ingot ist mit dem Laden fertig</translation>
    </message>
    <message>
        <source>Standard input could not be read: %1.</source>
        <translation>Die Standardeingabe ließ sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>That did not stop the command&apos;s work.</source>
        <translation>Die Arbeit des Befehls hat das nicht aufgehalten.</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>(Pflicht)</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln check(s) pass</source>
        <translation>
            <numerusform>%1: %2 von %Ln Prüfung bestanden</numerusform>
            <numerusform>%1: %2 von %Ln Prüfungen bestanden</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no checks, which --check adds, and no prices.</source>
        <translation>Die Tabelle hat weder Prüfungen, die --check hinzufügt, noch Kurse.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Values in A</source>
        <translation>Werte in A</translation>
    </message>
    <message>
        <source>Values in B</source>
        <translation>Werte in B</translation>
    </message>
    <message>
        <source>Sum in A</source>
        <translation>Summe in A</translation>
    </message>
    <message>
        <source>Sum in B</source>
        <translation>Summe in B</translation>
    </message>
    <message>
        <source>These are the first rows of each kind. --out saves them all.</source>
        <translation>Dies sind die ersten Zeilen jeder Art. --out speichert alle.</translation>
    </message>
    <message>
        <source>--out would write over %1.</source>
        <translation>--out würde %1 überschreiben.</translation>
    </message>
    <message>
        <source>Proposed checks, with the records that fail each today</source>
        <translation>Vorgeschlagene Prüfungen, mit den Datensätzen, die sie heute verletzen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln check(s) failed</source>
        <translation>
            <numerusform>%Ln Prüfung verletzt</numerusform>
            <numerusform>%Ln Prüfungen verletzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s) in %1.</source>
        <translation>
            <numerusform>%Ln Zeile in %1 gespeichert.</numerusform>
            <numerusform>%Ln Zeilen in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write drop TABLE, rename TABLE NAME, rebuild TABLE --type COLUMN=TYPE, undo-rebuild TABLE, protect TABLE or unprotect TABLE.</source>
        <translation>Schreiben Sie drop TABELLE, rename TABELLE NAME, rebuild TABELLE --type SPALTE=TYP, undo-rebuild TABELLE, protect TABELLE oder unprotect TABELLE.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) were moved to _rescued.</source>
        <translation>
            <numerusform>%Ln Wert wurde nach _rescued verschoben.</numerusform>
            <numerusform>%Ln Werte wurden nach _rescued verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>--from-query needs the address of a database.</source>
        <translation>--from-query braucht die Adresse einer Datenbank.</translation>
    </message>
    <message>
        <source>A recipe names its own tables, so leave out --from.</source>
        <translation>Ein Rezept nennt seine Tabellen selbst; lassen Sie --from weg.</translation>
    </message>
</context>
<context>
    <name>ingot::models</name>
    <message>
        <source>Connected as %1 to %2, on PostgreSQL %3.</source>
        <translation>Als %1 mit %2 verbunden, auf PostgreSQL %3.</translation>
    </message>
    <message>
        <source>No keychain took the password, so you will be asked for it next time.</source>
        <translation>Kein Schlüsselbund hat das Passwort angenommen, daher werden Sie nächstes Mal danach gefragt.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Feed</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Orphans</source>
        <translation>Waisen</translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Wirkt wie</translation>
    </message>
    <message>
        <source>Lands</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>as they are</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>in the clear</source>
        <translation>im Klartext</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>gar nicht</translation>
    </message>
    <message>
        <source>redacted</source>
        <translation>geschwärzt</translation>
    </message>
    <message>
        <source>hashed</source>
        <translation>gehasht</translation>
    </message>
    <message>
        <source>The table needs no change.</source>
        <translation>Die Tabelle braucht keine Änderung.</translation>
    </message>
    <message>
        <source>Ingot did not close properly last time. The files and their mapping are back.</source>
        <translation>Ingot wurde zuletzt nicht richtig beendet. Die Dateien und ihre Zuordnung sind wiederhergestellt.</translation>
    </message>
    <message>
        <source>The clipboard holds no cells. Copy some in a spreadsheet first.</source>
        <translation>Die Zwischenablage enthält keine Zellen. Kopieren Sie zuerst welche in einer Tabellenkalkulation.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) took over the mode and the column choices of the last load.</source>
        <translation>
            <numerusform>%Ln Tabelle hat Modus und Spaltenauswahl des letzten Ladelaufs übernommen.</numerusform>
            <numerusform>%Ln Tabellen haben Modus und Spaltenauswahl des letzten Ladelaufs übernommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Zu bestätigen</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Bricht ab</translation>
    </message>
    <message>
        <source>Checking impact</source>
        <translation>Prüft Auswirkung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) with rescued values</source>
        <translation>
            <numerusform>%Ln Datensatz mit geretteten Werten</numerusform>
            <numerusform>%Ln Datensätze mit geretteten Werten</numerusform>
        </translation>
    </message>
    <message>
        <source>Every record is accounted for.</source>
        <translation>Jeder Datensatz ist nachgewiesen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Sichten…</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Rows/s</source>
        <translation>Zeilen/s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>noch %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) in %1</source>
        <translation>
            <numerusform>%Ln Zeile in %1</numerusform>
            <numerusform>%Ln Zeilen in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>(constant)</source>
        <translation>(Konstante)</translation>
    </message>
    <message>
        <source>(from the file)</source>
        <translation>(aus der Datei)</translation>
    </message>
    <message>
        <source>(whole record)</source>
        <translation>(ganzer Datensatz)</translation>
    </message>
    <message>
        <source>(no header)</source>
        <translation>(kein Kopf)</translation>
    </message>
    <message>
        <source>types from the first records, until the scan ends</source>
        <translation>Typen aus den ersten Datensätzen, bis der Scan endet</translation>
    </message>
    <message>
        <source>the table exists, and follows its source</source>
        <translation>die Tabelle existiert und folgt ihrer Quelle</translation>
    </message>
    <message>
        <source>someone else&apos;s table, which is never altered</source>
        <translation>eine fremde Tabelle, die nie umgebaut wird</translation>
    </message>
    <message>
        <source>a new table, typed from the whole file</source>
        <translation>neue Tabelle, Typen aus der ganzen Datei</translation>
    </message>
    <message numerus="yes">
        <source>a new table, typed from all of %Ln file(s)</source>
        <translation>
            <numerusform>neue Tabelle, Typen aus %Ln Datei</numerusform>
            <numerusform>neue Tabelle, Typen aus allen %Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>matched</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>retyped</source>
        <translation>neuer Typ</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Chosen by you</source>
        <translation>Von Ihnen gewählt</translation>
    </message>
    <message>
        <source>Click to choose another type</source>
        <translation>Klicken, um den Typ zu ändern</translation>
    </message>
    <message>
        <source>Source column</source>
        <translation>Quellspalte</translation>
    </message>
    <message>
        <source>Lands as</source>
        <translation>Zielname</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>In table</source>
        <translation>In Tabelle</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>%1 is not a type that Ingot can give to a column.</source>
        <translation>%1 ist kein Typ, den Ingot einer Spalte geben kann.</translation>
    </message>
    <message>
        <source>%1 is neither a format nor a time zone.</source>
        <translation>%1 ist weder ein Format noch eine Zeitzone.</translation>
    </message>
    <message>
        <source>This does not fit %1.</source>
        <translation>Dies passt nicht zu %1.</translation>
    </message>
    <message>
        <source>This keeps the column from being %1.</source>
        <translation>Deshalb kann die Spalte nicht %1 sein.</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>In der Datei: %1</translation>
    </message>
    <message>
        <source>out of scope</source>
        <translation>nicht im Umfang</translation>
    </message>
    <message>
        <source>This record %1.</source>
        <translation>Dieser Datensatz %1.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>weggelassen</translation>
    </message>
    <message>
        <source>%1
%2 fit, %3 are empty, %4 do not fit</source>
        <translation>%1
%2 passen, %3 sind leer, %4 passen nicht</translation>
    </message>
    <message>
        <source>%1 · scanning, %2%</source>
        <translation>%1 · Scan, %2 %</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 found, of %2</source>
        <translation>Die ersten %1 Treffer, von %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>not tabular</source>
        <translation>keine Tabelle</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), %1</source>
        <translation>
            <numerusform>%Ln Datei, %1</numerusform>
            <numerusform>%Ln Dateien, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Source system</source>
        <translation>Quellsystem</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln table(s); search to see the others</source>
        <translation>
            <numerusform>%1 von %Ln Tabelle; weitere über die Suche</numerusform>
            <numerusform>%1 von %Ln Tabellen; weitere über die Suche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loaded table(s)</source>
        <translation>
            <numerusform>%Ln geladene Tabelle</numerusform>
            <numerusform>%Ln geladene Tabellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), where this table usually gets %1.</source>
        <translation>
            <numerusform>%Ln Datensatz; üblich für diese Tabelle: %1.</numerusform>
            <numerusform>%Ln Datensätze; üblich für diese Tabelle: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It took %1, where this table usually takes %2.</source>
        <translation>Es dauerte %1; üblich für diese Tabelle: %2.</translation>
    </message>
    <message>
        <source>Load %1 of %2, %3</source>
        <translation>Ladelauf %1 von %2, %3</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln record(s) in %2</source>
        <translation>
            <numerusform>%1: %Ln Datensatz in %2</numerusform>
            <numerusform>%1: %Ln Datensätze in %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Scan %1, prepare %2, copy %3, publish %4</source>
        <translation>Scan %1, Vorbereiten %2, Kopie %3, Übernahme %4</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Rows per second</source>
        <translation>Zeilen pro Sekunde</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Starts late: expected %1</source>
        <translation>Beginnt spät: erwartet %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gap(s)</source>
        <translation>
            <numerusform>%Ln Lücke</numerusform>
            <numerusform>%Ln Lücken</numerusform>
        </translation>
    </message>
    <message>
        <source>Ends early</source>
        <translation>Endet früh</translation>
    </message>
    <message>
        <source>Not in the list</source>
        <translation>Nicht in der Liste</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>No bars between %1 and %2</source>
        <translation>Keine Kerzen zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Kerzen</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erste</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letzte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln symbol(s), %1 with gaps</source>
        <translation>
            <numerusform>%Ln Symbol, %1 mit Lücken</numerusform>
            <numerusform>%Ln Symbole, %1 mit Lücken</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 missing, %3 starting late</source>
        <translation>%1, %2 fehlend, %3 mit spätem Beginn</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Missing value</source>
        <translation>Fehlender Wert</translation>
    </message>
    <message>
        <source>Not positive</source>
        <translation>Nicht positiv</translation>
    </message>
    <message>
        <source>High below low</source>
        <translation>Hoch unter Tief</translation>
    </message>
    <message>
        <source>Outside the range</source>
        <translation>Außerhalb der Spanne</translation>
    </message>
    <message>
        <source>Duplicate bar</source>
        <translation>Doppelte Kerze</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>100× jump</source>
        <translation>100×-Sprung</translation>
    </message>
    <message numerus="yes">
        <source>Load %1 wrote %Ln bar(s); the old values are no longer kept</source>
        <translation>
            <numerusform>Ladelauf %1 schrieb %Ln Kerze; die alten Werte liegen nicht mehr vor</numerusform>
            <numerusform>Ladelauf %1 schrieb %Ln Kerzen; die alten Werte liegen nicht mehr vor</numerusform>
        </translation>
    </message>
    <message>
        <source>Load %1: %2 added, %3 corrected</source>
        <translation>Ladelauf %1: %2 ergänzt, %3 korrigiert</translation>
    </message>
    <message>
        <source>Defect</source>
        <translation>Mangel</translation>
    </message>
    <message numerus="yes">
        <source>Reading… %Ln bar(s)</source>
        <translation>
            <numerusform>Lese… %Ln Kerze</numerusform>
            <numerusform>Lese… %Ln Kerzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lese…</translation>
    </message>
    <message>
        <source>read day first</source>
        <translation>Tag zuerst gelesen</translation>
    </message>
    <message>
        <source>read month first</source>
        <translation>Monat zuerst gelesen</translation>
    </message>
    <message>
        <source>The prices cannot be read</source>
        <translation>Die Kurse sind nicht lesbar</translation>
    </message>
    <message>
        <source>No prices yet</source>
        <translation>Noch keine Kurse</translation>
    </message>
    <message>
        <source>Load a file that has a date, and open, high, low and close columns. Its candles appear here.</source>
        <translation>Laden Sie eine Datei mit Spalten für Datum, Eröffnung, Hoch, Tief und Schluss. Ihre Kerzen erscheinen hier.</translation>
    </message>
    <message>
        <source>No prices in these rows</source>
        <translation>Keine Kurse in diesen Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>Each of the %Ln bar(s) lacks all four prices. Check that the right columns are chosen.</source>
        <translation>
            <numerusform>Bei %Ln Kerze fehlen alle vier Kurse. Prüfen Sie, ob die richtigen Spalten gewählt sind.</numerusform>
            <numerusform>Bei jeder der %Ln Kerzen fehlen alle vier Kurse. Prüfen Sie, ob die richtigen Spalten gewählt sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>No times in these rows</source>
        <translation>Keine Zeiten in diesen Zeilen</translation>
    </message>
    <message>
        <source>No value of %1 reads as a time. Check that the right columns are chosen.</source>
        <translation>Kein Wert von %1 ist als Zeit lesbar. Prüfen Sie, ob die richtigen Spalten gewählt sind.</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>Its candles appear once it has rows.</source>
        <translation>Die Kerzen erscheinen, sobald es Zeilen gibt.</translation>
    </message>
    <message>
        <source>Before the load: %1</source>
        <translation>Vor dem Ladelauf: %1</translation>
    </message>
    <message>
        <source>Unreadable time</source>
        <translation>Unlesbare Zeit</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Mittel über %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln defect(s)</source>
        <translation>
            <numerusform>%Ln Mangel</numerusform>
            <numerusform>%Ln Mängel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bar(s) of the highlighted load</source>
        <translation>
            <numerusform>%Ln Kerze des markierten Ladelaufs</numerusform>
            <numerusform>%Ln Kerzen des markierten Ladelaufs</numerusform>
        </translation>
    </message>
    <message>
        <source>From the highlighted load</source>
        <translation>Aus dem markierten Ladelauf</translation>
    </message>
    <message>
        <source>One symbol has more than %1 bars. Choose the column that holds the symbols, or chart a view of fewer rows.</source>
        <translation>Ein Symbol hat mehr als %1 Kerzen. Wählen Sie die Spalte mit den Symbolen oder eine Sicht mit weniger Zeilen.</translation>
    </message>
    <message>
        <source>Open %1   High %2   Low %3   Close %4</source>
        <translation>Eröffn. %1   Hoch %2   Tief %3   Schluss %4</translation>
    </message>
    <message>
        <source>%1   Volume %2</source>
        <translation>%1   Volumen %2</translation>
    </message>
    <message>
        <source>open</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>high</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>low</source>
        <translation>Tief</translation>
    </message>
    <message>
        <source>close</source>
        <translation>Schluss</translation>
    </message>
    <message>
        <source>Empty or not a number: %1</source>
        <translation>Leer oder keine Zahl: %1</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>A price is %1</source>
        <translation>Ein Kurs ist %1</translation>
    </message>
    <message>
        <source>High %1, low %2</source>
        <translation>Hoch %1, Tief %2</translation>
    </message>
    <message>
        <source>Open %1 is outside %2 to %3</source>
        <translation>Eröffnung %1 liegt außerhalb von %2 bis %3</translation>
    </message>
    <message>
        <source>Close %1 is outside %2 to %3</source>
        <translation>Schluss %1 liegt außerhalb von %2 bis %3</translation>
    </message>
    <message>
        <source>The same bar again</source>
        <translation>Dieselbe Kerze erneut</translation>
    </message>
    <message>
        <source>The same time again, with other values</source>
        <translation>Dieselbe Zeit erneut, mit anderen Werten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln weekday(s) without a bar after %1</source>
        <translation>
            <numerusform>%Ln Wochentag ohne Kerze nach %1</numerusform>
            <numerusform>%Ln Wochentage ohne Kerze nach %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) without a bar after %1</source>
        <translation>
            <numerusform>%Ln Minute ohne Kerze nach %1</numerusform>
            <numerusform>%Ln Minuten ohne Kerze nach %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bar(s) %1 times higher, up to %2</source>
        <translation>
            <numerusform>%Ln Kerze %1-mal höher, bis %2</numerusform>
            <numerusform>%Ln Kerzen %1-mal höher, bis %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bar(s) %1 times lower, up to %2</source>
        <translation>
            <numerusform>%Ln Kerze %1-mal niedriger, bis %2</numerusform>
            <numerusform>%Ln Kerzen %1-mal niedriger, bis %2</numerusform>
        </translation>
    </message>
    <message>
        <source>No defects</source>
        <translation>Keine Mängel</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln unreadable</source>
        <translation>
            <numerusform>%1, %Ln unlesbar</numerusform>
            <numerusform>%1, %Ln unlesbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bar(s), %1 to %2</source>
        <translation>
            <numerusform>%Ln Kerze, %1 bis %2</numerusform>
            <numerusform>%Ln Kerzen, %1 bis %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln unlesbare Zeile</numerusform>
            <numerusform>%Ln unlesbare Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>Mängel</translation>
    </message>
    <message>
        <source>Compare in percent</source>
        <translation>In Prozent vergleichen</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Commonest values</source>
        <translation>Häufigste Werte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln Zeichen</numerusform>
            <numerusform>%Ln Zeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, of which the start shows</source>
        <translation>%1, gezeigt wird der Anfang</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln row(s), in %1. An export has them all.</source>
        <translation>
            <numerusform>Die erste Zeile (%Ln), in %1. Ein Export enthält alle.</numerusform>
            <numerusform>Die ersten %Ln Zeilen, in %1. Ein Export enthält alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s) in %1.</source>
        <translation>
            <numerusform>%Ln Zeile in %1 gespeichert.</numerusform>
            <numerusform>%Ln Zeilen in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) ago</source>
        <translation>
            <numerusform>vor %Ln Minute</numerusform>
            <numerusform>vor %Ln Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) ago</source>
        <translation>
            <numerusform>vor %Ln Stunde</numerusform>
            <numerusform>vor %Ln Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) ago</source>
        <translation>
            <numerusform>vor %Ln Tag</numerusform>
            <numerusform>vor %Ln Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>The key %1 has no index, so nothing keeps it unique between loads, and finding a row reads the whole table.</source>
        <translation>Der Schlüssel %1 hat keinen Index. Daher hält ihn zwischen Ladeläufen nichts eindeutig, und die Suche nach einer Zeile liest die ganze Tabelle.</translation>
    </message>
    <message>
        <source>The slice column %1 has no index, so replacing a slice reads the whole table.</source>
        <translation>Die Segmentspalte %1 hat keinen Index, daher liest das Ersetzen eines Segments die ganze Tabelle.</translation>
    </message>
    <message>
        <source>Last load</source>
        <translation>Letzter Lauf</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>%1, and %2 of indexes</source>
        <translation>%1, dazu %2 Indizes</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Not gathered yet</source>
        <translation>Noch nicht erhoben</translation>
    </message>
    <message numerus="yes">
        <source>%1; %Ln row(s) changed since</source>
        <translation>
            <numerusform>%1; seither %Ln Zeile geändert</numerusform>
            <numerusform>%1; seither %Ln Zeilen geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Eigentümer</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message numerus="yes">
        <source>A sample of %Ln row(s) from all over the table</source>
        <translation>
            <numerusform>Stichprobe von %Ln Zeile aus der ganzen Tabelle</numerusform>
            <numerusform>Stichprobe von %Ln Zeilen aus der ganzen Tabelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln row(s)</source>
        <translation>
            <numerusform>Die erste Zeile (%Ln)</numerusform>
            <numerusform>Die ersten %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>Alle %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the empty values are the empty string, not NULL.</source>
        <translation>
            <numerusform>%Ln der leeren Werte ist die leere Zeichenfolge, nicht NULL.</numerusform>
            <numerusform>%Ln der leeren Werte sind die leere Zeichenfolge, nicht NULL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matching row(s)</source>
        <translation>
            <numerusform>%Ln passende Zeile</numerusform>
            <numerusform>%Ln passende Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Zähle…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln Spalte</numerusform>
            <numerusform>%Ln Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>history protected</source>
        <translation>Historie geschützt</translation>
    </message>
    <message>
        <source>Click to sort by %1</source>
        <translation>Klicken, um nach %1 zu sortieren</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s) in %1.</source>
        <translation>
            <numerusform>%Ln Datei in %1 gespeichert.</numerusform>
            <numerusform>%Ln Dateien in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ledger has a load %1 of this table.</source>
        <translation>Kein Journal hat einen Ladelauf %1 dieser Tabelle.</translation>
    </message>
    <message>
        <source>This row has no _load_id, so its source is not known.</source>
        <translation>Diese Zeile hat keine _load_id, daher ist ihre Quelle unbekannt.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, record %2</source>
        <translation>%1, Datensatz %2</translation>
    </message>
    <message>
        <source>The connection was lost: %1</source>
        <translation>Die Verbindung ging verloren: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 und %Ln weitere</numerusform>
            <numerusform>%1 und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>The last batch</source>
        <translation>Der letzte Stapel</translation>
    </message>
    <message>
        <source>Saved %1 in %2.</source>
        <translation>%1 in %2 gespeichert.</translation>
    </message>
    <message>
        <source>The mask key is in the keychain.</source>
        <translation>Der Maskenschlüssel liegt im Schlüsselbund.</translation>
    </message>
    <message>
        <source>No keychain took the mask key, so it holds only until Ingot closes. Keep it safe: the same key must hash later loads.</source>
        <translation>Kein Schlüsselbund hat den Maskenschlüssel angenommen, daher gilt er nur, bis Ingot beendet wird. Bewahren Sie ihn gut auf: Spätere Ladeläufe brauchen denselben Schlüssel.</translation>
    </message>
    <message>
        <source>Saved %1. A scheduler runs it with: ingot load %1</source>
        <translation>%1 gespeichert. Ein Scheduler startet es mit: ingot load %1</translation>
    </message>
    <message>
        <source>View</source>
        <comment>verb</comment>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>of a bar</comment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>All selected tables now have this mode.</source>
        <translation>Alle gewählten Tabellen haben jetzt diesen Modus.</translation>
    </message>
    <message>
        <source>A key this short can be guessed, and the hashed values with it. Choose a longer one before you load.</source>
        <translation>Ein so kurzer Schlüssel lässt sich erraten, und mit ihm die gehashten Werte. Wählen Sie vor dem Laden einen längeren.</translation>
    </message>
    <message>
        <source>Your edits would not come back after a crash. %1</source>
        <translation>Ihre Änderungen kämen nach einem Absturz nicht zurück. %1</translation>
    </message>
    <message>
        <source>The database was changed before the load began, so nothing was loaded.</source>
        <translation>Die Datenbank wurde vor Beginn des Ladelaufs gewechselt, daher wurde nichts geladen.</translation>
    </message>
    <message>
        <source>Waits for the earlier load of this table.</source>
        <translation>Wartet auf den früheren Ladelauf dieser Tabelle.</translation>
    </message>
    <message>
        <source>Scanning, %1%</source>
        <translation>Lesen, %1 %</translation>
    </message>
    <message>
        <source>Your settings hold only until Ingot closes. %1</source>
        <translation>Ihre Einstellungen gelten nur, bis Ingot schließt. %1</translation>
    </message>
    <message>
        <source>0% at %1</source>
        <translation>0 % am %1</translation>
    </message>
    <message>
        <source>No common date in view</source>
        <translation>Kein gemeinsames Datum im Ausschnitt</translation>
    </message>
    <message>
        <source>%1 looks like a condition, but %2 is out of place in it.</source>
        <translation>%1 sieht wie eine Bedingung aus, aber %2 steht darin an falscher Stelle.</translation>
    </message>
    <message>
        <source>%1 looks like a condition, but leaves a bracket open.</source>
        <translation>%1 sieht wie eine Bedingung aus, lässt aber eine Klammer offen.</translation>
    </message>
    <message>
        <source>%1 looks like a condition, but names no column of this table.</source>
        <translation>%1 sieht wie eine Bedingung aus, nennt aber keine Spalte dieser Tabelle.</translation>
    </message>
    <message>
        <source>In a condition, text goes in &apos;single quotes&apos;. To look for the filter itself as text, start it with ~.</source>
        <translation>In einer Bedingung steht Text in &apos;einfachen Anführungszeichen&apos;. Um den Filter selbst als Text zu suchen, beginnen Sie ihn mit ~.</translation>
    </message>
    <message>
        <source>Another change is under way.</source>
        <translation>Eine andere Änderung läuft noch.</translation>
    </message>
    <message>
        <source>other part</source>
        <translation>anderer Teil</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>A load that fails a required check is refused.</source>
        <translation>Ein Ladelauf, der eine Pflichtprüfung verletzt, wird abgelehnt.</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1 (geschätzt)</translation>
    </message>
    <message>
        <source>It is required, so the load will be refused.</source>
        <translation>Sie ist Pflicht, daher wird der Ladelauf abgelehnt.</translation>
    </message>
    <message>
        <source>The likely key is %1.</source>
        <translation>Der wahrscheinliche Schlüssel ist %1.</translation>
    </message>
    <message>
        <source>%1 joins %2, for %3 of its records.</source>
        <translation>%1 verweist auf %2, bei %3 der Datensätze.</translation>
    </message>
    <message>
        <source>These look personal, and would land in the clear: %1.</source>
        <translation>Diese wirken personenbezogen und würden im Klartext landen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It failed in %1 of the last %Ln load(s).</source>
        <translation>
            <numerusform>Verletzt in %1 von zuletzt %Ln Ladelauf.</numerusform>
            <numerusform>Verletzt in %1 von zuletzt %Ln Ladeläufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>All rows now</source>
        <translation>Alle Zeilen jetzt</translation>
    </message>
    <message>
        <source>Failing rows by load</source>
        <translation>Verstöße je Ladelauf</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>This table has no checks. Type one here, or right-click a column under Rows.</source>
        <translation>Diese Tabelle hat keine Prüfungen. Tippen Sie hier eine ein, oder klicken Sie unter Zeilen rechts auf eine Spalte.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln check(s) pass. They run on every load.</source>
        <translation>
            <numerusform>%1 von %Ln Prüfung bestanden. Sie läuft bei jedem Ladelauf.</numerusform>
            <numerusform>%1 von %Ln Prüfungen bestanden. Sie laufen bei jedem Ladelauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>fails %1</source>
        <translation>verletzt %1</translation>
    </message>
    <message>
        <source>Choose two different columns.</source>
        <translation>Wählen Sie zwei verschiedene Spalten.</translation>
    </message>
    <message>
        <source>Landed, with doubts</source>
        <translation>Geladen, mit Zweifeln</translation>
    </message>
    <message>
        <source>Rebuilt %1.</source>
        <translation>%1 wurde neu aufgebaut.</translation>
    </message>
    <message numerus="yes">
        <source>Rebuilt %1, and moved %Ln value(s) to _rescued.</source>
        <translation>
            <numerusform>%1 wurde neu aufgebaut, und %Ln Wert wurde nach _rescued verschoben.</numerusform>
            <numerusform>%1 wurde neu aufgebaut, und %Ln Werte wurden nach _rescued verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Records that share their %1</source>
        <translation>Datensätze mit gleichem %1</translation>
    </message>
    <message>
        <source>Records whose %1 is not found in %2</source>
        <translation>Datensätze, deren %1 in %2 nicht vorkommt</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>%1 to under %2</source>
        <translation>%1 bis unter %2</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>no date</source>
        <translation>kein Datum</translation>
    </message>
    <message>
        <source>by day</source>
        <translation>nach Tag</translation>
    </message>
    <message>
        <source>by week</source>
        <translation>nach Woche</translation>
    </message>
    <message>
        <source>by month</source>
        <translation>nach Monat</translation>
    </message>
    <message>
        <source>by year</source>
        <translation>nach Jahr</translation>
    </message>
    <message>
        <source>by decade</source>
        <translation>nach Dekade</translation>
    </message>
    <message>
        <source>Sum of %1</source>
        <translation>Summe von %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>split by %1</source>
        <translation>geteilt nach %1</translation>
    </message>
    <message>
        <source>Every period has rows.</source>
        <translation>Jeder Zeitraum hat Zeilen.</translation>
    </message>
    <message>
        <source>No rows in: %1</source>
        <translation>Keine Zeilen in: %1</translation>
    </message>
    <message>
        <source>None of its columns can be charted.</source>
        <translation>Keine der Spalten lässt sich darstellen.</translation>
    </message>
    <message>
        <source>%1 goes to %2, as such files did before.</source>
        <translation>%1 geht nach %2, wie solche Dateien zuvor.</translation>
    </message>
    <message>
        <source>cron cannot run a command that names %1.</source>
        <translation>cron kann keinen Befehl ausführen, der %1 nennt.</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>Jede Stunde</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Jeden Tag</translation>
    </message>
    <message>
        <source>Monday to Friday</source>
        <translation>Montag bis Freitag</translation>
    </message>
    <message>
        <source>Every Monday</source>
        <translation>Jeden Montag</translation>
    </message>
    <message>
        <source>On the 1st of each month</source>
        <translation>Am 1. jedes Monats</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln Stunde</numerusform>
            <numerusform>%Ln Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln Tag</numerusform>
            <numerusform>%Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Did not land</source>
        <translation>Nicht geladen</translation>
    </message>
    <message>
        <source>No rhythm yet</source>
        <translation>Noch kein Rhythmus</translation>
    </message>
    <message>
        <source>It usually comes after %1.</source>
        <translation>Üblicher Abstand: %1.</translation>
    </message>
    <message>
        <source>Late by %1</source>
        <translation>%1 verspätet</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>Pünktlich</translation>
    </message>
    <message numerus="yes">
        <source>%Ln doubt(s)</source>
        <translation>
            <numerusform>%Ln Zweifel</numerusform>
            <numerusform>%Ln Zweifel</numerusform>
        </translation>
    </message>
    <message>
        <source>no checks</source>
        <translation>keine Prüfungen</translation>
    </message>
    <message>
        <source>all pass</source>
        <translation>alle bestanden</translation>
    </message>
    <message>
        <source>Last delivery</source>
        <translation>Letzte Lieferung</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>Lieferungen</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>A column is hashed, and cron has neither your keychain nor your environment. Give it the mask key as INGOT_MASK_KEY, on a line of your own above this one.</source>
        <translation>Eine Spalte wird gehasht, und cron hat weder Ihren Schlüsselbund noch Ihre Umgebung. Geben Sie ihm den Maskenschlüssel als INGOT_MASK_KEY, in einer eigenen Zeile über dieser.</translation>
    </message>
    <message>
        <source>cron cannot use the keychain. If %1 asks for a password, put that into ~/.pgpass.</source>
        <translation>cron kann den Schlüsselbund nicht nutzen. Verlangt %1 ein Passwort, tragen Sie es in ~/.pgpass ein.</translation>
    </message>
    <message>
        <source>This connection is not saved, so cron would not find the server. Save it first, or set PGHOST and its kin in the crontab.</source>
        <translation>Diese Verbindung ist nicht gespeichert, daher fände cron den Server nicht. Speichern Sie sie zuerst, oder setzen Sie PGHOST und Verwandte in der Crontab.</translation>
    </message>
    <message>
        <source>The line runs the recipe %1, and reports to a log beside it. Your other lines stay as they are.</source>
        <translation>Die Zeile führt das Rezept %1 aus und berichtet in ein Protokoll daneben. Ihre anderen Zeilen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>%1 is scheduled: %2.</source>
        <translation>%1 ist geplant: %2.</translation>
    </message>
    <message>
        <source>%1 is no longer scheduled.</source>
        <translation>%1 ist nicht mehr geplant.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>From %1 to %2 overnight, like a split of %3 for 1</source>
        <translation>Über Nacht von %1 auf %2, wie ein Split von %3 für 1</translation>
    </message>
    <message>
        <source>From %1 to %2 overnight, like a reverse split of 1 for %3</source>
        <translation>Über Nacht von %1 auf %2, wie eine Zusammenlegung von 1 für %3</translation>
    </message>
    <message>
        <source>%1, where its neighbours are near %2</source>
        <translation>%1, während die Nachbarn bei %2 liegen</translation>
    </message>
    <message>
        <source>Missing in %1</source>
        <translation>Fehlt in %1</translation>
    </message>
    <message>
        <source>Only in %1</source>
        <translation>Nur in %1</translation>
    </message>
    <message>
        <source>%1 has no bars of this symbol.</source>
        <translation>%1 hat keine Kerzen dieses Symbols.</translation>
    </message>
    <message>
        <source>Bars that agree: %1 · that differ: %2 · outside the common span: %3</source>
        <translation>Gleich: %1 · verschieden: %2 · außerhalb des gemeinsamen Zeitraums: %3</translation>
    </message>
    <message>
        <source>This did not fit, so it is kept in _rescued, and the column is NULL.</source>
        <translation>Dies passte nicht, steht daher in _rescued, und die Spalte ist NULL.</translation>
    </message>
    <message>
        <source>No figure, because of NULL, NaN or infinity, in: %1</source>
        <translation>Keine Zahl, wegen NULL, NaN oder Unendlich, in: %1</translation>
    </message>
    <message>
        <source>cron has no SSH agent. For %1, name a key without a passphrase in ~/.ssh/config.</source>
        <translation>cron hat keinen SSH-Agenten. Nennen Sie für %1 in ~/.ssh/config einen Schlüssel ohne Passphrase.</translation>
    </message>
    <message numerus="yes">
        <source>a sample of %Ln record(s)</source>
        <translation>
            <numerusform>eine Stichprobe von %Ln Datensatz</numerusform>
            <numerusform>eine Stichprobe von %Ln Datensätzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>cron has neither your keychain nor your environment. Set %1 on a line of your own above this one.</source>
        <translation>cron hat weder Ihren Schlüsselbund noch Ihre Umgebung. Setzen Sie %1 in einer eigenen Zeile über dieser.</translation>
    </message>
    <message>
        <source>cron lacks your AWS variables. Put the keys into ~/.aws/credentials.</source>
        <translation>cron fehlen Ihre AWS-Variablen. Tragen Sie die Schlüssel in ~/.aws/credentials ein.</translation>
    </message>
    <message>
        <source>%1 was not sent to %2, as you chose. Your answers are under Remote sources.</source>
        <translation>%1 wurde nicht an %2 gesendet, wie Sie gewählt haben. Ihre Antworten stehen unter Entfernte Quellen.</translation>
    </message>
    <message>
        <source>%2 needs %1, and none was entered.</source>
        <translation>%2 braucht %1, und es wurde nichts eingegeben.</translation>
    </message>
    <message>
        <source>There are no data files in %1.</source>
        <translation>In %1 gibt es keine Datendateien.</translation>
    </message>
    <message>
        <source>Enter an address with a host, such as %1.</source>
        <translation>Geben Sie eine Adresse mit Host ein, etwa %1.</translation>
    </message>
    <message>
        <source>Write each header on a line of its own, as in %1.</source>
        <translation>Schreiben Sie jeden Header in eine eigene Zeile, wie in %1.</translation>
    </message>
    <message>
        <source>Another source is called %1.</source>
        <translation>Eine andere Quelle heißt schon %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>The database&apos;s estimate</source>
        <translation>Schätzung der Datenbank</translation>
    </message>
    <message numerus="yes">
        <source>%Ln listed</source>
        <translation>
            <numerusform>%Ln aufgeführt</numerusform>
            <numerusform>%Ln aufgeführt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln ausgewählt</numerusform>
            <numerusform>%Ln ausgewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln row(s)</source>
        <translation>
            <numerusform>etwa %Ln Zeile</numerusform>
            <numerusform>etwa %Ln Zeilen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ingot::ui</name>
    <message>
        <source>Price chart</source>
        <translation>Kurschart</translation>
    </message>
    <message>
        <source>%1 bn</source>
        <translation>%1 Mrd.</translation>
    </message>
    <message>
        <source>%1 M</source>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <source>%1 k</source>
        <translation>%1 Tsd.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Vorbereiten</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Übernahme</translation>
    </message>
    <message>
        <source>%.0f s</source>
        <translation>%.0f s</translation>
    </message>
    <message>
        <source>%.0f ms</source>
        <translation>%.0f ms</translation>
    </message>
    <message>
        <source>The batch&apos;s timeline</source>
        <translation>Zeitleiste des Stapels</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Unusual</source>
        <translation>Auffällig</translation>
    </message>
    <message>
        <source>Not landed</source>
        <translation>Nicht geladen</translation>
    </message>
    <message>
        <source>The table&apos;s loads over time</source>
        <translation>Ladeläufe der Tabelle im Verlauf</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Keep it in the system&apos;s keychain</source>
        <translation>Im Schlüsselbund des Systems speichern</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>The private database</source>
        <translation>Die private Datenbank</translation>
    </message>
    <message>
        <source>A PostgreSQL server that Ingot starts by itself, in your own data folder. Only you can reach it. To use it from psql or a BI tool, run: ingot server start</source>
        <translation>Ein PostgreSQL-Server, den Ingot selbst in Ihrem Datenordner startet. Nur Sie erreichen ihn. Für psql oder ein BI-Werkzeug starten Sie ihn mit: ingot server start</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Einspielen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Such as Warehouse</source>
        <translation>Etwa Warehouse</translation>
    </message>
    <message>
        <source>Empty: from the keychain or .pgpass</source>
        <translation>Leer: aus Schlüsselbund oder .pgpass</translation>
    </message>
    <message>
        <source>If the server offers it</source>
        <translation>Wenn der Server es anbietet</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>Required, from a trusted authority</source>
        <translation>Pflicht, von vertrauenswürdiger Stelle</translation>
    </message>
    <message>
        <source>Required, and the host name must match</source>
        <translation>Pflicht, und der Hostname muss passen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Red: production</source>
        <translation>Rot: Produktion</translation>
    </message>
    <message>
        <source>Amber: staging</source>
        <translation>Gelb: Staging</translation>
    </message>
    <message>
        <source>Green: development</source>
        <translation>Grün: Entwicklung</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Root certificate</source>
        <translation>Stammzertifikat</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Optional: a name from pg_service.conf</source>
        <translation>Optional: ein Name aus pg_service.conf</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sichere…</translation>
    </message>
    <message>
        <source>Backups (*.dump)</source>
        <translation>Sicherungen (*.dump)</translation>
    </message>
    <message>
        <source>Replace the private database with %1?</source>
        <translation>Die private Datenbank durch %1 ersetzen?</translation>
    </message>
    <message>
        <source>Running loads and other sessions in it end. What it holds now is kept aside until the next restore.</source>
        <translation>Laufende Ladeläufe und andere Sitzungen darin enden. Ihr jetziger Inhalt wird bis zum nächsten Einspielen aufbewahrt.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Einspielen</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Spiele ein…</translation>
    </message>
    <message>
        <source>Private database</source>
        <translation>Private Datenbank</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>Neue Verbindung</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Use the open files</source>
        <translation>Offene Dateien nutzen</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Feeds</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Joins</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Personendaten</translation>
    </message>
    <message>
        <source>Interview</source>
        <translation>Interview</translation>
    </message>
    <message>
        <source>No column&apos;s values are found in a key of another feed.</source>
        <translation>Die Werte keiner Spalte kommen im Schlüssel eines anderen Feeds vor.</translation>
    </message>
    <message>
        <source>No column looks personal.</source>
        <translation>Keine Spalte wirkt personenbezogen.</translation>
    </message>
    <message>
        <source>A mask acts before anything leaves this machine. A hash keeps equal values equal, so that they still join. The report shows no values of these columns, masked or not.</source>
        <translation>Eine Maske wirkt, bevor etwas diesen Rechner verlässt. Ein Hash lässt gleiche Werte gleich, sodass Joins möglich bleiben. Der Bericht zeigt keine Werte dieser Spalten, ob maskiert oder nicht.</translation>
    </message>
    <message>
        <source>Open another folder</source>
        <translation>Anderen Ordner öffnen</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Save as a recipe…</source>
        <translation>Als Rezept speichern…</translation>
    </message>
    <message>
        <source>Open in Import</source>
        <translation>In Import öffnen</translation>
    </message>
    <message>
        <source>Reading every file…</source>
        <translation>Lese alle Dateien…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Nothing to discover</source>
        <translation>Nichts zu erkunden</translation>
    </message>
    <message>
        <source>Meet a new source</source>
        <translation>Neue Quelle erkunden</translation>
    </message>
    <message>
        <source>Drop a folder or an archive here. Ingot reads every file, and shows its feeds, columns, keys, joins and personal data. Nothing is loaded.</source>
        <translation>Legen Sie hier einen Ordner oder ein Archiv ab. Ingot liest jede Datei und zeigt Feeds, Spalten, Schlüssel, Joins und Personendaten. Nichts wird geladen.</translation>
    </message>
    <message>
        <source>Source system</source>
        <translation>Quellsystem</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Noch unbekannt</translation>
    </message>
    <message>
        <source>Files without a source system</source>
        <translation>Dateien ohne Quellsystem</translation>
    </message>
    <message>
        <source>Suggested load mode</source>
        <translation>Empfohlener Lademodus</translation>
    </message>
    <message>
        <source>Say whether the extracts are full or incremental, and Ingot suggests a mode for each feed.</source>
        <translation>Geben Sie an, ob die Auszüge voll oder inkrementell sind, und Ingot empfiehlt für jeden Feed einen Modus.</translation>
    </message>
    <message>
        <source>The recipe and the Import page take these over, along with the answers.</source>
        <translation>Das Rezept und die Seite „Import“ übernehmen diese samt den Antworten.</translation>
    </message>
    <message>
        <source>The start of the file</source>
        <translation>Der Anfang der Datei</translation>
    </message>
    <message>
        <source>The image</source>
        <translation>Das Bild</translation>
    </message>
    <message>
        <source>Land all such files as bytes</source>
        <translation>Alle solchen Dateien als Bytes laden</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lese…</translation>
    </message>
    <message>
        <source>not tabular · %1</source>
        <translation>keine Tabelle · %1</translation>
    </message>
    <message>
        <source>This file has no preview</source>
        <translation>Diese Datei hat keine Vorschau</translation>
    </message>
    <message>
        <source>It can land as one row, with its bytes and its hash.</source>
        <translation>Sie lässt sich als eine Zeile laden, mit ihren Bytes und ihrem Hash.</translation>
    </message>
    <message>
        <source>This file cannot be read</source>
        <translation>Diese Datei ist nicht lesbar</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz zeigen</numerusform>
            <numerusform>%Ln Datensätze zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more follow once these are settled.</source>
        <translation>%1 weitere folgen, sobald diese geklärt sind.</translation>
    </message>
    <message>
        <source>Reading the whole file…</source>
        <translation>Lese die ganze Datei…</translation>
    </message>
    <message>
        <source>Every record reads cleanly.</source>
        <translation>Jeder Datensatz ist sauber lesbar.</translation>
    </message>
    <message>
        <source>Column mapping</source>
        <translation>Spaltenzuordnung</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>The DDL is on the clipboard.</source>
        <translation>Die DDL ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Undo the last edit</source>
        <translation>Letzte Änderung rückgängig</translation>
    </message>
    <message>
        <source>Redo the edit</source>
        <translation>Änderung wiederherstellen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Copy the DDL</source>
        <translation>DDL kopieren</translation>
    </message>
    <message>
        <source>Save the DDL</source>
        <translation>DDL speichern</translation>
    </message>
    <message>
        <source>Search the whole file</source>
        <translation>Ganze Datei durchsuchen</translation>
    </message>
    <message>
        <source>Only records with findings</source>
        <translation>Nur Datensätze mit Befunden</translation>
    </message>
    <message>
        <source>Show the raw text</source>
        <translation>Rohtext zeigen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Findings only</source>
        <translation>Nur Befunde</translation>
    </message>
    <message>
        <source>Raw text</source>
        <translation>Rohtext</translation>
    </message>
    <message>
        <source>Sample rows</source>
        <translation>Beispielzeilen</translation>
    </message>
    <message>
        <source>First new rows</source>
        <translation>Erste neue Zeilen</translation>
    </message>
    <message>
        <source>First changed rows</source>
        <translation>Erste geänderte Zeilen</translation>
    </message>
    <message>
        <source>First removed rows</source>
        <translation>Erste entfernte Zeilen</translation>
    </message>
    <message>
        <source>Upsert into %1, on %2</source>
        <translation>Upsert in %1, über %2</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>Replace by %1 in %2</source>
        <translation>In %2 nach %1 ersetzen</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>Review the impact</source>
        <translation>Auswirkung sichten</translation>
    </message>
    <message>
        <source>Nothing has changed yet in %1.</source>
        <translation>Noch ist nichts geändert. Ziel: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Load %Ln table(s)</source>
        <translation>
            <numerusform>%Ln Tabelle laden</numerusform>
            <numerusform>%Ln Tabellen laden</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>%1 was not changed</source>
        <translation>%1 wurde nicht geändert</translation>
    </message>
    <message>
        <source>Load queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Cancel all</source>
        <translation>Alle abbrechen</translation>
    </message>
    <message>
        <source>Clear what has ended</source>
        <translation>Beendete entfernen</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Drag a break. Double-click adds or removes one.</source>
        <translation>Grenze ziehen. Doppelklick setzt oder entfernt eine.</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>pipe</source>
        <translation>Pipe</translation>
    </message>
    <message>
        <source>hash</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>space</source>
        <translation>Leerz.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keins</translation>
    </message>
    <message>
        <source>double</source>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>single</source>
        <translation>einfach</translation>
    </message>
    <message>
        <source>fixed width</source>
        <translation>feste Breite</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>%1 (auto)</source>
        <translation>%1 (auto)</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Trenner</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Lines to skip</source>
        <translation>Zu überspringende Zeilen</translation>
    </message>
    <message>
        <source>Header rows</source>
        <translation>Kopfzeilen</translation>
    </message>
    <message>
        <source>Quotes within quotes</source>
        <translation>Innere Anführungszeichen</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datumsfolge</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Land every column as text</source>
        <translation>Jede Spalte als Text laden</translation>
    </message>
    <message>
        <source>Land each record whole, as JSON</source>
        <translation>Jeden Datensatz ganz als JSON laden</translation>
    </message>
    <message>
        <source>Land each file as one row, with its bytes</source>
        <translation>Jede Datei als eine Zeile mit ihren Bytes laden</translation>
    </message>
    <message>
        <source>Flatten nested objects</source>
        <translation>Objekte abflachen</translation>
    </message>
    <message>
        <source>More read options</source>
        <translation>Weitere Leseoptionen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Vorspann</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>doubled</source>
        <translation>verdoppelt</translation>
    </message>
    <message>
        <source>after a backslash</source>
        <translation>nach Backslash</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Places that could hold the records</source>
        <translation>Mögliche Orte der Datensätze</translation>
    </message>
    <message>
        <source>Where the records are</source>
        <translation>Wo die Datensätze liegen</translation>
    </message>
    <message>
        <source>the whole document</source>
        <translation>das ganze Dokument</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Dateien öffnen</translation>
    </message>
    <message>
        <source>Recipes and more</source>
        <translation>Rezepte und mehr</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Repeat the last load</source>
        <translation>Letzten Lauf wiederholen</translation>
    </message>
    <message numerus="yes">
        <source>Load %Ln selected table(s)</source>
        <translation>
            <numerusform>%Ln gewählte Tabelle laden</numerusform>
            <numerusform>%Ln gewählte Tabellen laden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Load all %Ln table(s)</source>
        <translation>
            <numerusform>%Ln Tabelle laden</numerusform>
            <numerusform>Alle %Ln Tabellen laden</numerusform>
        </translation>
    </message>
    <message>
        <source>Load the table</source>
        <translation>Tabelle laden</translation>
    </message>
    <message>
        <source>Open a file first.</source>
        <translation>Öffnen Sie zuerst eine Datei.</translation>
    </message>
    <message>
        <source>Open a recipe…</source>
        <translation>Rezept öffnen…</translation>
    </message>
    <message>
        <source>Recipes (*.toml)</source>
        <translation>Rezepte (*.toml)</translation>
    </message>
    <message>
        <source>Run the recipe %1</source>
        <translation>Rezept %1 ausführen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Export scripts for %1…</source>
        <translation>Skripte für %1 exportieren…</translation>
    </message>
    <message>
        <source>Mask key…</source>
        <translation>Maskenschlüssel…</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>Zellen einfügen</translation>
    </message>
    <message>
        <source>Combine files by a pattern…</source>
        <translation>Dateien nach Muster bündeln…</translation>
    </message>
    <message>
        <source>Close the selected files</source>
        <translation>Gewählte Dateien schließen</translation>
    </message>
    <message>
        <source>Close all</source>
        <translation>Alle schließen</translation>
    </message>
    <message>
        <source>Mask key</source>
        <translation>Maskenschlüssel</translation>
    </message>
    <message>
        <source>A long secret for hashing. Values hashed with the same key still join, so use one key for all loads. It goes to the system&apos;s keychain, and never into a recipe or the database.</source>
        <translation>Ein langes Geheimnis zum Hashen. Mit demselben Schlüssel gehashte Werte erlauben weiter Joins; nutzen Sie daher einen Schlüssel für alle Ladeläufe. Er kommt in den Schlüsselbund des Systems, nie in ein Rezept oder die Datenbank.</translation>
    </message>
    <message>
        <source>Combine files by a pattern</source>
        <translation>Dateien nach Muster bündeln</translation>
    </message>
    <message>
        <source>The files in this folder that match go to one table. A name in braces becomes a column, filled from each file&apos;s name; {date} fills _extracted_at, and * stands for anything.</source>
        <translation>Die passenden Dateien dieses Ordners kommen in eine Tabelle. Ein Name in geschweiften Klammern wird zur Spalte, gefüllt aus dem Dateinamen; {date} füllt _extracted_at, und * steht für Beliebiges.</translation>
    </message>
    <message>
        <source>Table options</source>
        <translation>Tabellenoptionen</translation>
    </message>
    <message>
        <source>Constant columns</source>
        <translation>Konstante Spalten</translation>
    </message>
    <message>
        <source>One a line, such as _index=stoxx_usa_50</source>
        <translation>Eine je Zeile, etwa _index=stoxx_usa_50</translation>
    </message>
    <message>
        <source>Keep only records with</source>
        <translation>Nur Datensätze mit</translation>
    </message>
    <message>
        <source>One a line, such as region=EU</source>
        <translation>Eine je Zeile, etwa region=EU</translation>
    </message>
    <message>
        <source>Column for _source_updated_at</source>
        <translation>Spalte für _source_updated_at</translation>
    </message>
    <message>
        <source>(not added)</source>
        <translation>(nicht ergänzt)</translation>
    </message>
    <message>
        <source>Indexed columns</source>
        <translation>Indizierte Spalten</translation>
    </message>
    <message>
        <source>Business keys, separated by commas</source>
        <translation>Fachliche Schlüssel, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Add _extracted_at: the date in the file&apos;s name, or when it was saved</source>
        <translation>_extracted_at ergänzen: Datum im Dateinamen oder Zeit der Speicherung</translation>
    </message>
    <message>
        <source>Number the rows with a surrogate id</source>
        <translation>Zeilen mit Surrogat-ID nummerieren</translation>
    </message>
    <message>
        <source>Partition by ingestion date</source>
        <translation>Nach Ladedatum partitionieren</translation>
    </message>
    <message>
        <source>Keep the original, to verify and replay after the file is gone</source>
        <translation>Original aufbewahren, zum Prüfen und Wiederholen ohne die Datei</translation>
    </message>
    <message>
        <source>This can be chosen only for a table that does not exist yet.</source>
        <translation>Dies ist nur für eine Tabelle wählbar, die noch nicht existiert.</translation>
    </message>
    <message>
        <source>The original holds what the masks or the scope leave out.</source>
        <translation>Das Original enthält, was die Masken oder der Umfang auslassen.</translation>
    </message>
    <message>
        <source>_source_updated_at from</source>
        <translation>_source_updated_at aus</translation>
    </message>
    <message>
        <source>Indexes on</source>
        <translation>Indizes auf</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Slice column</source>
        <translation>Segmentspalte</translation>
    </message>
    <message>
        <source>Slice value</source>
        <translation>Segmentwert</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Load this table</source>
        <translation>Diese Tabelle laden</translation>
    </message>
    <message>
        <source>Adds the rows.</source>
        <translation>Fügt die Zeilen hinzu.</translation>
    </message>
    <message>
        <source>The table becomes these files.</source>
        <translation>Die Tabelle enthält danach nur diese Dateien.</translation>
    </message>
    <message>
        <source>Replaces only the rows that share a value in one column.</source>
        <translation>Ersetzt nur die Zeilen mit demselben Wert in einer Spalte.</translation>
    </message>
    <message>
        <source>Adds new keys, corrects changed rows and leaves the rest.</source>
        <translation>Ergänzt neue Schlüssel, korrigiert geänderte Zeilen und belässt den Rest.</translation>
    </message>
    <message>
        <source>each in the file</source>
        <translation>jeder in der Datei</translation>
    </message>
    <message>
        <source>on</source>
        <translation>über</translation>
    </message>
    <message>
        <source>Table options: scope, extra columns, indexes, partitions, originals</source>
        <translation>Tabellenoptionen: Umfang, Zusatzspalten, Indizes, Partitionen, Originale</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>key columns</source>
        <translation>Schlüsselspalten</translation>
    </message>
    <message>
        <source>Ingot previews each file, types its columns and lands it in PostgreSQL, with every record accounted for. There is nothing to set up: it brings its own database.</source>
        <translation>Ingot zeigt jede Datei vorab, bestimmt die Spaltentypen und lädt sie in PostgreSQL, mit Nachweis für jeden Datensatz. Einzurichten ist nichts: Es bringt seine eigene Datenbank mit.</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Try the sample data</source>
        <translation>Beispieldaten testen</translation>
    </message>
    <message>
        <source>Repeat the last load: %1</source>
        <translation>Letzten Lauf wiederholen: %1</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>Als SVG speichern…</translation>
    </message>
    <message>
        <source>Save as Mermaid…</source>
        <translation>Als Mermaid speichern…</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>No loads yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Its batch</source>
        <translation>Sein Stapel</translation>
    </message>
    <message>
        <source>Its table over time</source>
        <translation>Tabelle im Verlauf</translation>
    </message>
    <message>
        <source>The ledger cannot be read</source>
        <translation>Das Journal ist nicht lesbar</translation>
    </message>
    <message>
        <source>Each load leaves a receipt here, with its counts and its time.</source>
        <translation>Jeder Ladelauf hinterlässt hier einen Beleg mit seinen Zahlen und seiner Dauer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s), started %1</source>
        <translation>
            <numerusform>%Ln Tabelle, Beginn %1</numerusform>
            <numerusform>%Ln Tabellen, Beginn %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln load(s) of %1</source>
        <translation>
            <numerusform>%Ln Ladelauf von %1</numerusform>
            <numerusform>%Ln Ladeläufe von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; the %2 around this one</source>
        <translation>%1; die %2 um diese herum</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Save as a web page…</source>
        <translation>Als Webseite speichern…</translation>
    </message>
    <message>
        <source>Save as JSON…</source>
        <translation>Als JSON speichern…</translation>
    </message>
    <message>
        <source>Save the receipt</source>
        <translation>Beleg speichern</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Receipt for load %1</source>
        <translation>Beleg für Ladelauf %1</translation>
    </message>
    <message>
        <source>Wait for the current action to end.</source>
        <translation>Warten Sie, bis die laufende Aktion endet.</translation>
    </message>
    <message>
        <source>Nothing of this load stands in the table.</source>
        <translation>Von diesem Ladelauf steht nichts in der Tabelle.</translation>
    </message>
    <message>
        <source>The source could not be read.</source>
        <translation>Die Quelle war nicht lesbar.</translation>
    </message>
    <message>
        <source>Undo load %1?</source>
        <translation>Ladelauf %1 rückgängig machen?</translation>
    </message>
    <message>
        <source>%1 goes back to how it was before this load. Any files that were loaded into it together with %2 are undone too.</source>
        <translation>%1 kehrt zum Stand vor diesem Ladelauf zurück. Das gilt auch für Dateien, die zusammen mit %2 hineingeladen wurden.</translation>
    </message>
    <message>
        <source>Undo the load</source>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Kurse</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>Zwischen hell und dunkel wechseln</translation>
    </message>
    <message>
        <source>Connect to another database</source>
        <translation>Mit anderer Datenbank verbinden</translation>
    </message>
    <message>
        <source>Loads go to %1</source>
        <translation>Ladeziel: %1</translation>
    </message>
    <message>
        <source>Loads are still running</source>
        <translation>Es wird noch geladen</translation>
    </message>
    <message>
        <source>Closing cancels them. Their tables stay as they were, and those that have landed stay landed.</source>
        <translation>Schließen bricht die Ladeläufe ab. Ihre Tabellen bleiben, wie sie waren, und bereits Geladenes bleibt geladen.</translation>
    </message>
    <message>
        <source>Cancel them and close</source>
        <translation>Abbrechen und schließen</translation>
    </message>
    <message>
        <source>Keep loading</source>
        <translation>Weiter laden</translation>
    </message>
    <message>
        <source>Highlight a load</source>
        <translation>Lauf markieren</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>A logarithmic price scale</source>
        <translation>Logarithmische Kursskala</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, click a candle for its source</source>
        <translation>Scrollen zoomt, Ziehen verschiebt, Klick auf eine Kerze zeigt die Quelle</translation>
    </message>
    <message>
        <source>1D</source>
        <translation>1T</translation>
    </message>
    <message>
        <source>1W</source>
        <translation>1W</translation>
    </message>
    <message>
        <source>1M</source>
        <translation>1M</translation>
    </message>
    <message>
        <source>3M</source>
        <translation>3M</translation>
    </message>
    <message>
        <source>1Y</source>
        <translation>1J</translation>
    </message>
    <message>
        <source>5Y</source>
        <translation>5J</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln day(s)</source>
        <translation>
            <numerusform>Der letzte Tag (%Ln)</numerusform>
            <numerusform>Die letzten %Ln Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln bar(s)</source>
        <translation>
            <numerusform>Über %Ln Kerze</numerusform>
            <numerusform>Über %Ln Kerzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Moving averages</source>
        <translation>Gleitende Mittel</translation>
    </message>
    <message>
        <source>Averages</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Previous defect (Shift+F3)</source>
        <translation>Voriger Mangel (Umschalt+F3)</translation>
    </message>
    <message>
        <source>Next defect (F3)</source>
        <translation>Nächster Mangel (F3)</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>Mängel</translation>
    </message>
    <message>
        <source>Click a candle or a defect to see its row, its load and its line in the source file.</source>
        <translation>Klicken Sie auf eine Kerze oder einen Mangel, um Tabellenzeile, Ladelauf und Zeile der Quelldatei zu sehen.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfe…</translation>
    </message>
    <message>
        <source>The latest bars show while the others are read.</source>
        <translation>Die neuesten Kerzen erscheinen, während die übrigen gelesen werden.</translation>
    </message>
    <message>
        <source>Its time cannot be read, so it is not on the chart.</source>
        <translation>Ihre Zeit ist nicht lesbar, daher fehlt sie im Chart.</translation>
    </message>
    <message>
        <source>Dates in text</source>
        <translation>Datum als Text</translation>
    </message>
    <message>
        <source>Price columns</source>
        <translation>Kursspalten</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>Date or time</source>
        <translation>Datum oder Zeit</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>price</comment>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Tief</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>price</comment>
        <translation>Schluss</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>As the values suggest</source>
        <translation>Wie die Werte nahelegen</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Go by the names</source>
        <translation>Nach den Namen</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>Choose a date or time, and all four prices.</source>
        <translation>Wählen Sie Datum oder Zeit und alle vier Kurse.</translation>
    </message>
    <message>
        <source>Choose columns…</source>
        <translation>Spalten wählen…</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Choose the price columns</source>
        <translation>Kursspalten wählen</translation>
    </message>
    <message>
        <source>Save or copy the picture</source>
        <translation>Bild speichern oder kopieren</translation>
    </message>
    <message>
        <source>Expected symbols</source>
        <translation>Erwartete Symbole</translation>
    </message>
    <message>
        <source>Reading every symbol…</source>
        <translation>Lese alle Symbole…</translation>
    </message>
    <message>
        <source>No table has the columns symbol and price_data_start.</source>
        <translation>Keine Tabelle hat die Spalten symbol und price_data_start.</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The cell&apos;s value</source>
        <translation>Der Wert der Zelle</translation>
    </message>
    <message>
        <source>Choose a cell to see all of it.</source>
        <translation>Wählen Sie eine Zelle, um sie ganz zu sehen.</translation>
    </message>
    <message>
        <source>Column to filter</source>
        <translation>Zu filternde Spalte</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Load to show</source>
        <translation>Gezeigter Lauf</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>Cell and source</source>
        <translation>Zelle und Quelle</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>A row that Ingot loaded shows its line in the source file here.</source>
        <translation>Für eine von Ingot geladene Zeile erscheint hier ihre Zeile in der Quelldatei.</translation>
    </message>
    <message>
        <source>The rows cannot be read</source>
        <translation>Die Zeilen sind nicht lesbar</translation>
    </message>
    <message>
        <source>No row matches</source>
        <translation>Keine Zeile passt</translation>
    </message>
    <message>
        <source>Remove a filter to see more.</source>
        <translation>Entfernen Sie einen Filter, um mehr zu sehen.</translation>
    </message>
    <message>
        <source>Only rows with something in _rescued</source>
        <translation>Nur Zeilen mit Inhalt in _rescued</translation>
    </message>
    <message>
        <source>Show the cell and its source</source>
        <translation>Zelle und ihre Quelle zeigen</translation>
    </message>
    <message>
        <source>Only rows with this value</source>
        <translation>Nur Zeilen mit diesem Wert</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>Any column</source>
        <translation>Jede Spalte</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>Diesen Filter entfernen</translation>
    </message>
    <message>
        <source>All loads</source>
        <translation>Alle Läufe</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Constraints</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>The loads that fed it</source>
        <translation>Ladeläufe der Tabelle</translation>
    </message>
    <message>
        <source>Copy the statement</source>
        <translation>Anweisung kopieren</translation>
    </message>
    <message>
        <source>Size and freshness</source>
        <translation>Größe und Aktualität</translation>
    </message>
    <message>
        <source>No indexes</source>
        <translation>Keine Indizes</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>Indizes</translation>
    </message>
    <message>
        <source>Ingot changes only the tables that it made.</source>
        <translation>Ingot ändert nur selbst angelegte Tabellen.</translation>
    </message>
    <message>
        <source>Another change is under way.</source>
        <translation>Eine andere Änderung läuft gerade.</translation>
    </message>
    <message>
        <source>Lift the protection first.</source>
        <translation>Heben Sie zuerst den Schutz auf.</translation>
    </message>
    <message>
        <source>Save its files…</source>
        <translation>Dateien speichern…</translation>
    </message>
    <message>
        <source>Export to a Delta lake…</source>
        <translation>In Delta Lake exportieren…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Rebuild with other types…</source>
        <translation>Mit anderen Typen umbauen…</translation>
    </message>
    <message>
        <source>Lift the protection…</source>
        <translation>Schutz aufheben…</translation>
    </message>
    <message>
        <source>Protect history…</source>
        <translation>Historie schützen…</translation>
    </message>
    <message>
        <source>Drop…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Its rows, views and loads stay with it. Recipes that name it will make a new table.</source>
        <translation>Zeilen, Sichten und Ladeläufe bleiben bei der Tabelle. Rezepte mit dem alten Namen legen eine neue an.</translation>
    </message>
    <message>
        <source>Renamed to %1.</source>
        <translation>In %1 umbenannt.</translation>
    </message>
    <message>
        <source>Rebuild with other types</source>
        <translation>Mit anderen Typen umbauen</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Umbauen</translation>
    </message>
    <message>
        <source>Protect the history of %1?</source>
        <translation>Historie von %1 schützen?</translation>
    </message>
    <message>
        <source>Lift the protection of %1?</source>
        <translation>Schutz von %1 aufheben?</translation>
    </message>
    <message>
        <source>The server will refuse UPDATE, DELETE and TRUNCATE from anyone. Loads can then only append, and cannot be undone.</source>
        <translation>Der Server verweigert dann allen UPDATE, DELETE und TRUNCATE. Ladeläufe können nur noch anhängen und lassen sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Its rows can then be changed and deleted again.</source>
        <translation>Die Zeilen lassen sich dann wieder ändern und löschen.</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Lift it</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>The history is protected.</source>
        <translation>Die Historie ist geschützt.</translation>
    </message>
    <message>
        <source>The protection is lifted.</source>
        <translation>Der Schutz ist aufgehoben.</translation>
    </message>
    <message>
        <source>Drop %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>Drop the table</source>
        <translation>Tabelle löschen</translation>
    </message>
    <message>
        <source>Dropped %1.</source>
        <translation>%1 gelöscht.</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>Export abbrechen</translation>
    </message>
    <message>
        <source>There are no rows to export.</source>
        <translation>Es gibt keine Zeilen zu exportieren.</translation>
    </message>
    <message>
        <source>Rename, rebuild, protect or drop</source>
        <translation>Umbenennen, umbauen, schützen oder löschen</translation>
    </message>
    <message>
        <source>The tables cannot be read</source>
        <translation>Die Tabellen sind nicht lesbar</translation>
    </message>
    <message>
        <source>No tables yet</source>
        <translation>Noch keine Tabellen</translation>
    </message>
    <message>
        <source>Load a file on the Import page, and its table appears here.</source>
        <translation>Laden Sie auf der Seite „Import“ eine Datei, und ihre Tabelle erscheint hier.</translation>
    </message>
    <message>
        <source>Its row</source>
        <translation>Ihre Zeile</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Load %1, %2</source>
        <translation>Ladelauf %1, %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weitere</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Als PNG speichern…</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Nichts fällt auf.</translation>
    </message>
    <message>
        <source>This translation is machine-made.</source>
        <translation>Diese Übersetzung ist maschinell erstellt.</translation>
    </message>
    <message>
        <source>new</source>
        <comment>rows</comment>
        <translation>neu</translation>
    </message>
    <message>
        <source>Enter the key…</source>
        <translation>Schlüssel eingeben…</translation>
    </message>
    <message>
        <source>The preview waits for the mask key</source>
        <translation>Die Vorschau wartet auf den Maskenschlüssel</translation>
    </message>
    <message>
        <source>Save it as %1?</source>
        <translation>Als %1 speichern?</translation>
    </message>
    <message>
        <source>Ingot can save this only as %1. Any file that already has the new name is replaced.</source>
        <translation>Ingot kann dies nur als %1 speichern. Eine Datei, die den neuen Namen schon trägt, wird ersetzt.</translation>
    </message>
    <message>
        <source>Filter, then Enter: text, =exact, &gt;100, null, a &lt;&gt; b*c</source>
        <translation>Filter, dann Enter: Text, =genau, &gt;100, null, a &lt;&gt; b*c</translation>
    </message>
    <message>
        <source>Export the rows as CSV or a workbook</source>
        <translation>Zeilen als CSV oder Arbeitsmappe exportieren</translation>
    </message>
    <message>
        <source>The picture could not be made.</source>
        <translation>Das Bild ließ sich nicht erstellen.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>No record</source>
        <translation>Kein Satz</translation>
    </message>
    <message>
        <source>Clear the marks, and guess again</source>
        <translation>Markierungen löschen und neu raten</translation>
    </message>
    <message>
        <source>Click a line above, or drag over several, to say what they are.</source>
        <translation>Klicken Sie oben auf eine Zeile oder ziehen Sie über mehrere, um anzugeben, was sie sind.</translation>
    </message>
    <message>
        <source>Fill empty values down</source>
        <translation>Leere Werte von oben auffüllen</translation>
    </message>
    <message>
        <source>as in a database&apos;s dump</source>
        <translation>wie in einem Datenbank-Dump</translation>
    </message>
    <message>
        <source>Rows to leave out at the end</source>
        <translation>Am Ende wegzulassende Zeilen</translation>
    </message>
    <message>
        <source>Land totals, footers and notes as records</source>
        <translation>Summen, Fußzeilen und Anmerkungen als Datensätze laden</translation>
    </message>
    <message>
        <source>Earlier deliveries</source>
        <translation>Frühere Lieferungen</translation>
    </message>
    <message>
        <source>This delivery</source>
        <translation>Diese Lieferung</translation>
    </message>
    <message>
        <source>Distributions</source>
        <translation>Verteilungen</translation>
    </message>
    <message>
        <source>Unlike earlier deliveries</source>
        <translation>Anders als frühere Lieferungen</translation>
    </message>
    <message>
        <source>The first records that show it</source>
        <translation>Die ersten Datensätze, die es zeigen</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Add to the table on show</source>
        <translation>Zur angezeigten Tabelle hinzufügen</translation>
    </message>
    <message>
        <source>The ticked checks stay with their table from its next load on, and run on every load.</source>
        <translation>Die angehakten Prüfungen bleiben ab dem nächsten Ladelauf bei ihrer Tabelle und laufen bei jedem.</translation>
    </message>
    <message>
        <source>Add a check</source>
        <translation>Prüfung hinzufügen</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Values in A</source>
        <translation>Werte in A</translation>
    </message>
    <message>
        <source>Values in B</source>
        <translation>Werte in B</translation>
    </message>
    <message>
        <source>Sum in A</source>
        <translation>Summe in A</translation>
    </message>
    <message>
        <source>Sum in B</source>
        <translation>Summe in B</translation>
    </message>
    <message>
        <source>only in B</source>
        <translation>nur in B</translation>
    </message>
    <message>
        <source>only in A</source>
        <translation>nur in A</translation>
    </message>
    <message>
        <source>The first %1 of each kind are shown.</source>
        <translation>Die ersten %1 jeder Art werden gezeigt.</translation>
    </message>
    <message>
        <source>Save the differences…</source>
        <translation>Unterschiede speichern…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Key columns, or none to compare whole rows</source>
        <translation>Schlüsselspalten, oder keine, um ganze Zeilen zu vergleichen</translation>
    </message>
    <message>
        <source>A file, a table, or load:12</source>
        <translation>Eine Datei, eine Tabelle oder load:12</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>These cannot be compared</source>
        <translation>Diese lassen sich nicht vergleichen</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Choose two sides</source>
        <translation>Wählen Sie zwei Seiten</translation>
    </message>
    <message>
        <source>Each is a file, a table or one load of a table. Nothing is changed.</source>
        <translation>Jede ist eine Datei, eine Tabelle oder ein Ladelauf einer Tabelle. Nichts wird geändert.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Add the join</source>
        <translation>Verknüpfung hinzufügen</translation>
    </message>
    <message>
        <source>The data nearly always holds to these. The ticked ones go into the recipe and to the Import page, and then run on every load.</source>
        <translation>Die Daten halten diese fast immer ein. Die angehakten gehen ins Rezept und zur Import-Seite und laufen dann bei jedem Ladelauf.</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Alle annehmen</translation>
    </message>
    <message>
        <source>Compare the deliveries…</source>
        <translation>Lieferungen vergleichen…</translation>
    </message>
    <message>
        <source>The sender can have the faulty records, each with its reason.</source>
        <translation>Der Absender kann die fehlerhaften Datensätze erhalten, jeden mit seinem Grund.</translation>
    </message>
    <message>
        <source>Send it back…</source>
        <translation>Zurücksenden…</translation>
    </message>
    <message numerus="yes">
        <source>The data suggests %Ln check(s), and fails %1 of them today.</source>
        <translation>
            <numerusform>Die Daten legen %Ln Prüfung nahe und verletzen heute %1 davon.</numerusform>
            <numerusform>Die Daten legen %Ln Prüfungen nahe und verletzen heute %1 davon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln check(s) run on every load of this table.</source>
        <translation>
            <numerusform>%Ln Prüfung läuft bei jedem Ladelauf dieser Tabelle.</numerusform>
            <numerusform>%Ln Prüfungen laufen bei jedem Ladelauf dieser Tabelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checks…</source>
        <translation>Prüfungen…</translation>
    </message>
    <message>
        <source>Not everything has been checked yet. That reads all open files, and sends the columns that have checks to the server.</source>
        <translation>Noch ist nicht alles geprüft. Das liest alle offenen Dateien und sendet die Spalten mit Prüfungen an den Server.</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Jetzt prüfen</translation>
    </message>
    <message>
        <source>Comparing with earlier deliveries…</source>
        <translation>Vergleich mit früheren Lieferungen…</translation>
    </message>
    <message>
        <source>The rows that go, against those that come</source>
        <translation>Die Zeilen, die gehen, gegenüber denen, die kommen</translation>
    </message>
    <message>
        <source>Compare with its table…</source>
        <translation>Mit ihrer Tabelle vergleichen…</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Vergleichen mit…</translation>
    </message>
    <message>
        <source>Some records fail a check, or have values that were rescued.</source>
        <translation>Einige Datensätze verletzen eine Prüfung oder haben gerettete Werte.</translation>
    </message>
    <message>
        <source>The check over the loads</source>
        <translation>Die Prüfung über die Ladeläufe</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Show the failing rows</source>
        <translation>Verstöße zeigen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Select a check that fails.</source>
        <translation>Wählen Sie eine verletzte Prüfung.</translation>
    </message>
    <message>
        <source>Select a check.</source>
        <translation>Wählen Sie eine Prüfung.</translation>
    </message>
    <message>
        <source>Undo the last rebuild</source>
        <translation>Letzten Neuaufbau rückgängig machen</translation>
    </message>
    <message>
        <source>Rescue the values that do not fit?</source>
        <translation>Die Werte retten, die nicht passen?</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Retten</translation>
    </message>
    <message>
        <source>The table is rewritten, and its readers wait meanwhile. The old types go; no row or value does. Where a few values do not fit, Ingot offers to rescue them. It can be undone.</source>
        <translation>Die Tabelle wird neu geschrieben, und ihre Leser warten so lange. Die alten Typen entfallen, aber keine Zeile und kein Wert. Passen einige Werte nicht, bietet Ingot an, sie zu retten. Es lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>The first %1 found, of %2</source>
        <translation>Die ersten %1 Treffer von %2</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Teilen nach</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zur Tabelle</translation>
    </message>
    <message>
        <source>Open under Rows</source>
        <translation>Unter Zeilen öffnen</translation>
    </message>
    <message>
        <source>not split</source>
        <translation>ungeteilt</translation>
    </message>
    <message>
        <source>load</source>
        <translation>Ladelauf</translation>
    </message>
    <message>
        <source>split by %1</source>
        <translation>geteilt nach %1</translation>
    </message>
    <message>
        <source>Sum of %1</source>
        <translation>Summe von %1</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Mittel von %1</translation>
    </message>
    <message>
        <source>There is no chart</source>
        <translation>Es gibt kein Diagramm</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About Ingot</source>
        <translation>Über Ingot</translation>
    </message>
    <message>
        <source>Every record is accounted for, and no value changes meaning on the way in.</source>
        <translation>Jeder Datensatz wird nachgewiesen, und kein Wert ändert unterwegs seine Bedeutung.</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3. It runs on Qt %1, and its icons are Bootstrap Icons.</source>
        <translation>Freie Software unter der GNU GPL, Version 3. Sie läuft auf Qt %1, und ihre Symbole sind Bootstrap Icons.</translation>
    </message>
    <message>
        <source>Rename the column</source>
        <translation>Spalte umbenennen</translation>
    </message>
    <message>
        <source>It lands as:</source>
        <translation>Sie landet als:</translation>
    </message>
    <message>
        <source>Land in</source>
        <translation>Laden in</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>The mapping of the columns, and the DDL</source>
        <translation>Die Zuordnung der Spalten und die DDL</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Schedule…</source>
        <translation>Planen…</translation>
    </message>
    <message>
        <source>Both take the feed&apos;s last files and any later ones, with the choices of its last load.</source>
        <translation>Beide nehmen die letzten Dateien des Feeds und alle späteren, mit den Einstellungen des letzten Ladelaufs.</translation>
    </message>
    <message>
        <source>No load has landed yet.</source>
        <translation>Noch ist nichts geladen.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>Remove the schedule</source>
        <translation>Zeitplan entfernen</translation>
    </message>
    <message>
        <source>Write it to the crontab</source>
        <translation>In die Crontab schreiben</translation>
    </message>
    <message>
        <source>Search the ledger</source>
        <translation>Im Journal suchen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) with rescued values</source>
        <translation>
            <numerusform>%Ln Datensatz mit geretteten Werten</numerusform>
            <numerusform>%Ln Datensätze mit geretteten Werten</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the rows</source>
        <translation>Zeilen zeigen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>No bar is incomplete, impossible or doubled, and there is no gap, split, spike or 100× jump.</source>
        <translation>Keine Kerze ist unvollständig, unmöglich oder doppelt, und es gibt weder Lücke, Split, Ausreißer noch 100×-Sprung.</translation>
    </message>
    <message>
        <source>Second table</source>
        <translation>Zweite Tabelle</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Lay the same symbol from another table over the chart.</source>
        <translation>Legen Sie dasselbe Symbol aus einer anderen Tabelle über das Diagramm.</translation>
    </message>
    <message>
        <source>Explore the result</source>
        <translation>Ergebnis auswerten</translation>
    </message>
    <message>
        <source>History and saved queries</source>
        <translation>Verlauf und gespeicherte Abfragen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Saved queries</source>
        <translation>Gespeicherte Abfragen</translation>
    </message>
    <message>
        <source>Save this query…</source>
        <translation>Diese Abfrage speichern…</translation>
    </message>
    <message>
        <source>Save this query</source>
        <translation>Diese Abfrage speichern</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Ihr Name:</translation>
    </message>
    <message>
        <source>The query was not saved, because it may hold a password or a key.</source>
        <translation>Die Abfrage wurde nicht gespeichert, weil sie ein Passwort oder einen Schlüssel enthalten könnte.</translation>
    </message>
    <message>
        <source>Forget a saved query</source>
        <translation>Gespeicherte Abfrage vergessen</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>Verlauf leeren</translation>
    </message>
    <message>
        <source>Run a query first.</source>
        <translation>Führen Sie zuerst eine Abfrage aus.</translation>
    </message>
    <message>
        <source>Ctrl+Enter runs the statement under the cursor, read-only.</source>
        <translation>Strg+Eingabe führt die Anweisung am Cursor aus, nur lesend.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The query, run anew for each chart</source>
        <translation>Die Abfrage, für jedes Diagramm neu ausgeführt</translation>
    </message>
    <message>
        <source>SSH tunnel</source>
        <translation>SSH-Tunnel</translation>
    </message>
    <message>
        <source>Optional: user@host:port, or a name from ~/.ssh/config</source>
        <translation>Optional: benutzer@host:port oder Name aus ~/.ssh/config</translation>
    </message>
    <message>
        <source>Host and Port are then as the SSH host sees them.</source>
        <translation>Host und Port gelten dann aus Sicht des SSH-Hosts.</translation>
    </message>
    <message>
        <source>Remote source…</source>
        <translation>Entfernte Quelle…</translation>
    </message>
    <message>
        <source>Remote sources</source>
        <translation>Entfernte Quellen</translation>
    </message>
    <message>
        <source>Log in…</source>
        <translation>Anmelden…</translation>
    </message>
    <message>
        <source>Search these rows</source>
        <translation>Diese Zeilen durchsuchen</translation>
    </message>
    <message>
        <source>This source cannot be read</source>
        <translation>Diese Quelle ist nicht lesbar</translation>
    </message>
    <message>
        <source>A database, an SFTP server, a bucket or a web address</source>
        <translation>Eine Datenbank, ein SFTP-Server, ein Bucket oder eine Webadresse</translation>
    </message>
    <message>
        <source>Drop files or a folder here, or paste cells or an address</source>
        <translation>Dateien ablegen, Zellen oder eine Adresse einfügen</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>What the source holds</source>
        <translation>Inhalt der Quelle</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Einen Ordner höher</translation>
    </message>
    <message>
        <source>Edit this source</source>
        <translation>Diese Quelle bearbeiten</translation>
    </message>
    <message>
        <source>Nothing is here</source>
        <translation>Hier ist nichts</translation>
    </message>
    <message>
        <source>This login may read no table.</source>
        <translation>Diese Anmeldung darf keine Tabelle lesen.</translation>
    </message>
    <message>
        <source>none: all rows</source>
        <translation>keine: alle Zeilen</translation>
    </message>
    <message>
        <source>Only new rows, by</source>
        <translation>Nur neue Zeilen, nach</translation>
    </message>
    <message>
        <source>Each load takes only the rows past the last load&apos;s highest value in this column.</source>
        <translation>Jeder Ladelauf nimmt nur die Zeilen nach dem höchsten Wert des letzten Ladelaufs in dieser Spalte.</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Optional: the JSON field that holds its address</source>
        <translation>Optional: das JSON-Feld mit ihrer Adresse</translation>
    </message>
    <message>
        <source>Edit the query…</source>
        <translation>Abfrage bearbeiten…</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Send this variable to this host?</source>
        <translation>Diese Variable an diesen Host senden?</translation>
    </message>
    <message>
        <source>A source asks for a value from your environment, which may be a password. Nothing has been sent yet. Agree only if the value is meant for this host. Ingot remembers your answer.</source>
        <translation>Eine Quelle verlangt einen Wert aus Ihrer Umgebung, der ein Passwort sein kann. Noch wurde nichts gesendet. Stimmen Sie nur zu, wenn der Wert für diesen Host bestimmt ist. Ingot merkt sich Ihre Antwort.</translation>
    </message>
    <message>
        <source>Do not send</source>
        <translation>Nicht senden</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation>Passwort oder Token</translation>
    </message>
    <message>
        <source>Log in to this host</source>
        <translation>Bei diesem Host anmelden</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Ihre Antworten</translation>
    </message>
    <message>
        <source>Forget them all</source>
        <translation>Alle vergessen</translation>
    </message>
    <message>
        <source>Ingot only reads, and never writes to a source.</source>
        <translation>Ingot liest nur und schreibt nie in eine Quelle.</translation>
    </message>
    <message>
        <source>Your SSH keys and agent are used. The host must be in known_hosts, so log in with ssh once.</source>
        <translation>Ihre SSH-Schlüssel und Ihr Agent werden genutzt. Der Host muss in known_hosts stehen; melden Sie sich daher einmal mit ssh an.</translation>
    </message>
    <message>
        <source>S3 bucket</source>
        <translation>S3-Bucket</translation>
    </message>
    <message>
        <source>The keys and the endpoint come from the AWS variables, or from your AWS profile.</source>
        <translation>Schlüssel und Endpunkt kommen aus den AWS-Variablen oder Ihrem AWS-Profil.</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Webadresse</translation>
    </message>
    <message>
        <source>A header&apos;s value is kept as a secret. Write ${NAME} to take it from a variable instead.</source>
        <translation>Der Wert eines Headers gilt als Geheimnis. Schreiben Sie ${NAME}, um ihn aus einer Variablen zu nehmen.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Keep its secrets in the system&apos;s keychain</source>
        <translation>Geheimnisse im Schlüsselbund des Systems speichern</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Empty: as it was</source>
        <translation>Leer: wie bisher</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>New source</source>
        <translation>Neue Quelle</translation>
    </message>
    <message>
        <source>Save and connect</source>
        <translation>Speichern und verbinden</translation>
    </message>
    <message>
        <source>Save and open</source>
        <translation>Speichern und öffnen</translation>
    </message>
    <message>
        <source>Open all in Import</source>
        <translation>Alle in Import öffnen</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>%1 vergessen?</translation>
    </message>
    <message>
        <source>Its secrets leave the keychain too. Its loads and recipes stay.</source>
        <translation>Auch ihre Geheimnisse verlassen den Schlüsselbund. Ihre Ladeläufe und Rezepte bleiben.</translation>
    </message>
    <message>
        <source>Export to a Delta lake in a bucket…</source>
        <translation>In Delta Lake in einem Bucket exportieren…</translation>
    </message>
    <message>
        <source>Export %1 to a bucket</source>
        <translation>%1 in einen Bucket exportieren</translation>
    </message>
    <message>
        <source>The lake&apos;s address, such as %1.</source>
        <translation>Die Adresse des Lakes, etwa %1.</translation>
    </message>
</context>
</TS>
