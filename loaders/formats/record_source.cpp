#include "loaders/formats/record_source.h"

#include "loaders/formats/text_source.h"
#include "loaders/tr.h"

#include <QFileInfo>

namespace ingot {

std::shared_ptr<const RecordSource> openSource(const SourceFile &file, const ReadOptions &options)
{
    static const QStringList structured{"json", "jsonl", "ndjson", "xml", "yaml", "yml"};
    const QString suffix = QFileInfo(file.path).suffix().toLower();
    if (structured.contains(suffix) && !options.delimiter) {
        throw Failure(Tr::tr("%1 is a %2 file, and Ingot reads only delimited and fixed-width text. Save it as CSV.")
                          .arg(file.name(), suffix.toUpper()));
    }
    return openText(fileBytes(file.path), file.name(), options);
}

} // namespace ingot
