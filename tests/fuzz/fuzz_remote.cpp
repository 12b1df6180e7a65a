#include "fuzz/fuzz_remote.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/databases/copy_line.h"
#include "loaders/formats/databases/query_check.h"
#include "loaders/plan/address.h"
#include "loaders/plan/secret_signs.h"
#include "loaders/sources/remote/aws_settings.h"
#include "loaders/sources/remote/bucket_listing.h"
#include "loaders/sources/remote/page_joiner.h"
#include "loaders/sources/remote/page_signs.h"

using namespace ingot;

namespace {

/// A page that is JSON must still be JSON once it is joined with itself.
void joinWithItself(std::string_view text)
{
    const Job job;
    const ByteSource bytes = memoryBytes(std::string(text));
    const PageOutline outline = outlinePage(*bytes(0), job);
    signsOfPage({}, outline.kind == PageOutline::Kind::Document ? &outline.root : nullptr);
    errorInPage(outline.root);
    const ReadOptions options;
    PageJoiner joiner(options, job);
    joiner.add(bytes, outline, "1");
    joiner.add(bytes, outline, "2");
    std::string joined;
    joiner.writeTo([&](std::string_view block) { joined += block; });
    if (outline.kind == PageOutline::Kind::Document &&
        outlinePage(*memoryBytes(joined)(0), job).kind == PageOutline::Kind::Broken)
        std::abort();
}

} // namespace

void readAsRemoteText(std::string_view bytes)
{
    const QString text = toQString(bytes);
    for (const char *start : {"https://", "sftp://", "postgresql://", "odbc:"}) {
        const QString address = start + text;
        settingsOf(partsOf(address));
        for (const auto derive : {hostOf, leafNameOf, folderOf, identityOf})
            derive(address);
    }
    withSecretsHidden(text, {text.left(9) + u'x'});
    using enum SqlDialect::Family;
    for (const SqlDialect::Family family : {Postgres, MySql, SqlServer, Other})
        succeeds([&] { bracketedQuery(text, family); });
    const QByteArray raw(bytes.data(), std::ssize(bytes));
    nextInLinkHeader(raw);
    parseAwsFile(raw);
    parseBucketListing("<ListBucketResult>" + raw);
    succeeds([&] { joinWithItself(bytes); });
    const std::array columns{SourceColumn{.shape = SourceColumn::Shape::Bytes}};
    std::string line = std::string(bytes) + '\n';
    succeeds([&] {
        CopyLine(columns, static_cast<size_t>(std::ranges::count(bytes, '\t')) + bytes.size() % 2).valuesOf(line);
    });
}
