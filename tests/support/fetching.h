#pragma once

#include "loaders/sources/remote/remote_store.h"

namespace ingot::test {

struct Fetched {
    QByteArray bytes;
    RemoteEntry entry;
};

/// `meanwhile` is called once, when the first bytes have come. Throws Failure.
inline Fetched fetched(const QString &address, const ReadOptions &options = {},
                       std::function<void(Job &)> meanwhile = {})
{
    Job job;
    Fetched result;
    const ByteSink sink = [&](std::string_view bytes) {
        result.bytes.append(bytes.data(), std::ssize(bytes));
        if (meanwhile)
            std::exchange(meanwhile, {})(job);
    };
    result.entry = fetchRemote(address, options, sink, job);
    return result;
}

/// The message with which a fetch fails, or else what it fetched.
inline QString refusalOf(const QString &address, const ReadOptions &options = {},
                         const std::function<void(Job &)> &meanwhile = {})
{
    const Result<Fetched> result = attempt([&] { return fetched(address, options, meanwhile); });
    return result.index() == 0 ? "Fetched " + std::get<0>(result).bytes.left(200) : std::get<Message>(result).text;
}

/// `a.csv|old/`
inline QString namesIn(const QString &address)
{
    QStringList names;
    for (const RemoteEntry &entry : listRemote(address, Job()))
        names += entry.name + (entry.isFolder ? "/" : "");
    return names.join(u'|');
}

/// A CSV file whose lines all differ.
inline QByteArray numberedLines(int count)
{
    QByteArray text = "id,name\n";
    for (int line = 1; line <= count; ++line)
        text += QByteArray::number(line) + ",name " + QByteArray::number(line * 7919LL) + '\n';
    return text;
}

} // namespace ingot::test
