#include "loaders/formats/tables/whole_file.h"

#include "loaders/formats/recognition.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/plan/address.h"

#include <QCryptographicHash>
#include <QMimeDatabase>

namespace ingot {

void readWholeFileAsRow(const SourceFile &file, RowWriter &rows)
{
    constexpr qint64 maxFileBytes = maxRecordBytes - (1 << 20);
    QByteArray bytes;
    storedBytesOf(file)(0)->forEachBlock([&](std::string_view block) {
        if (bytes.append(block.data(), std::ssize(block)).size() > maxFileBytes)
            throw Failure(Tr::tr("%1 is larger than %2 MB, the most that a file may be to land as a row.")
                              .arg(file.name(), QString::number(maxFileBytes >> 20)));
    });
    rows.layout.format = QStringLiteral("file");
    const auto add = [&](const char *column, const char *type, const QByteArray &value, Field::Kind kind) {
        rows.set(rows.addColumn(column, SqlType::named(type)), {value.constData(), static_cast<size_t>(value.size())},
                 kind);
    };
    const QString name = file.member.isEmpty() ? leafNameOf(file.path) : file.leafName();
    add("name", "text", name.toUtf8(), Field::Kind::String);
    add("media_type", "text", QMimeDatabase().mimeTypeForFileNameAndData(name, bytes.left(16 << 10)).name().toUtf8(),
        Field::Kind::String);
    add("size", "bigint", QByteArray::number(bytes.size()), Field::Kind::Number);
    add("sha256", "text", QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex(), Field::Kind::String);
    add("content", "bytea", bytes, Field::Kind::Bytes);
    rows.endRecord(1);
}

} // namespace ingot
