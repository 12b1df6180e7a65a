#pragma once

#include "loaders/formats/byte_cursor.h"
#include "loaders/formats/row_writer.h"
#include "loaders/formats/tables/helper_program.h"
#include "loaders/formats/tables/parquet_helper/protocol.h"

namespace ingot {

/// Takes what a helper writes, as protocol.h describes it. Everything throws Failure.
class HelperReading
{
public:
    using Topic = parquet_helper::Topic;
    using Listener = std::function<void(Topic topic, const QStringList &words)>;

    /// `format` is what messages call it. A helper that is silent for longer than `patience` counts as hung.
    HelperReading(HelperProgram &helper, QString format, std::chrono::milliseconds patience, RowWriter &rows);

    /// The listener gets the remarks that are not about the columns, the rows or the encoding.
    void run(const Listener &listener = {});

    /// A library may pass over all of its input before it has anything to say.
    static std::chrono::milliseconds patienceFor(const HelperInput &input);

private:
    QByteArray take(qint64 size);
    QByteArray nextFrame();
    Failure unreadableBecause(const QString &cause) const;
    void addColumn(const QString &name, const QString &type);
    void declare(size_t column, const QString &type);
    void takeRemark(ByteCursor remark, const Listener &listener);
    void takeRows(ByteCursor frame, const Listener &listener);

    HelperProgram &m_helper;
    QString m_format;
    std::chrono::milliseconds m_patience;
    RowWriter &m_rows;
    std::vector<char> m_isClock; ///< By column, whether it is declared as a time or an interval.
};

} // namespace ingot
