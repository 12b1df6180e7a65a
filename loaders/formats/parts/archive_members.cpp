#include "loaders/formats/parts/archive_members.h"

#include "loaders/base/tr.h"
#include "loaders/formats/recognition.h"
#include "loaders/sources/archive.h"

#include <QRegularExpression>

namespace ingot {
namespace {

constexpr int mostArchiveLayers = 4;
constexpr QLatin1String archiveSuffix(R"(\.(zip|7z|tar|tgz)(\.(gz|zst|bz2|xz))?)");

class LayerWalk
{
public:
    explicit LayerWalk(QString path) : m_path(std::move(path)), m_outermost(contentOf({m_path}))
    {
        add(*m_outermost.archive, {}, 1);
    }

    QStringList members;

private:
    void add(const Archive &archive, const QString &prefix, int layer)
    {
        static const QRegularExpression packed(archiveSuffix + u'$', QRegularExpression::CaseInsensitiveOption);
        for (const QString &name : archive.members()) {
            if (++m_entries > mostArchiveMembers)
                throw tooManyMembers(m_outermost.name);
            const Content inner = name.contains(packed) && !isHiddenMember(name)
                                      ? contentOf({.path = m_path, .member = prefix + name})
                                      : Content();
            // Where a folder has the same name, the paths of the two would be the same.
            if (inner.format != Format::Archive ||
                std::ranges::any_of(inner.archive->members(),
                                    [&](const QString &held) { return archive.has(name + u'/' + held); })) {
                members += prefix + name;
                continue;
            }
            if (layer == mostArchiveLayers)
                throw Failure(Tr::tr("%1 has archives inside each other, over %2 deep. Unpack it first.")
                                  .arg(m_outermost.name, QString::number(mostArchiveLayers)));
            m_innerBytes += inner.archive->unpackedBytes();
            refuseExpansion(m_outermost.name, m_outermost.fileBytes.value_or(0), m_innerBytes);
            add(*inner.archive, prefix + name + u'/', layer + 1);
        }
    }

    QString m_path;
    Content m_outermost;
    qsizetype m_entries = 0;
    qint64 m_innerBytes = 0;
};

} // namespace

QStringList membersThroughLayers(const QString &path)
{
    return LayerWalk(path).members;
}

QString withoutInnerArchives(QString member)
{
    static const QRegularExpression layer("(?<![^/])[^/]*" + archiveSuffix + u'/',
                                          QRegularExpression::CaseInsensitiveOption);
    return member.remove(layer);
}

bool isHiddenMember(const QString &member)
{
    static const QRegularExpression hidden(R"((^|/)(__MACOSX/|\.[^./]))");
    return hidden.match(member).hasMatch();
}

} // namespace ingot
