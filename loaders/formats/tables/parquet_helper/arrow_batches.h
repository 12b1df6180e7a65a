#pragma once

#include "loaders/formats/tables/parquet_helper/helper.h"

#include <arrow/api.h>
#include <arrow/io/file.h>
#include <arrow/ipc/feather.h>
#include <arrow/ipc/message.h>
#include <arrow/ipc/reader.h>

namespace ingot::parquet_helper {

/// The messages of a stream. Arrow would take one that is cut between two of them for whole.
class WholeStream : public arrow::ipc::MessageReader
{
public:
    explicit WholeStream(std::shared_ptr<arrow::io::RandomAccessFile> file) : m_file(std::move(file)) {}

    arrow::Result<std::unique_ptr<arrow::ipc::Message>> ReadNextMessage() override
    {
        const int64_t size = checked(m_file->GetSize());
        const int64_t start = checked(m_file->Tell());
        auto message = checked(arrow::ipc::ReadMessage(m_file.get()));
        if (message)
            return message;
        // The end mark is four zeros, mostly behind four other bytes.
        if (size - start > 8)
            throw std::runtime_error("more follows the end of the stream");
        if (size - start < 4 || checked(m_file->ReadAt(size - 4, 4))->ToString() != std::string(4, '\0'))
            throw std::runtime_error("the stream lacks its end mark, so it is cut short");
        return message;
    }

private:
    std::shared_ptr<arrow::io::RandomAccessFile> m_file;
};

/// The batches of an Arrow file or stream, or of a Feather file. Throws std::exception.
inline std::shared_ptr<arrow::RecordBatchReader> arrowBatchesOf(const char *path)
{
    const auto file = checked(arrow::io::ReadableFile::Open(path));
    const std::string magic = checked(file->Read(4))->ToString();
    checked(file->Seek(0));
    auto options = arrow::ipc::IpcReadOptions::Defaults();
    options.use_threads = false;
    if (magic == "FEA1") {
        // This format has no batches, so its columns are mapped and not read.
        const auto mapped = checked(arrow::io::MemoryMappedFile::Open(path, arrow::io::FileMode::READ));
        std::shared_ptr<arrow::Table> table;
        checked(checked(arrow::ipc::feather::Reader::Open(mapped))->Read(&table));
        checked(table->Validate());
        return std::make_shared<arrow::TableBatchReader>(table);
    }
    if (magic != "ARRO")
        return checked(arrow::ipc::RecordBatchStreamReader::Open(std::make_unique<WholeStream>(file), options));
    const auto reader = checked(arrow::ipc::RecordBatchFileReader::Open(file, options));
    auto next = [reader, index = 0]() mutable -> arrow::Result<std::shared_ptr<arrow::RecordBatch>> {
        return index < reader->num_record_batches() ? checked(reader->ReadRecordBatch(index++)) : nullptr;
    };
    return checked(arrow::RecordBatchReader::MakeFromIterator(arrow::MakeFunctionIterator(next), reader->schema()));
}

} // namespace ingot::parquet_helper
