#include "ui/import/mark_bar.h"

#include "ui/tr.h"
#include "ui/widgets/parts.h"

namespace ingot::ui {

QWidget *markBar(RawView &view, models::LinesModel &lines)
{
    std::vector<LayoutItem> items;
    std::vector<QWidget *> marks;
    for (const auto &[kind, name, text] : {std::tuple(Marking::Kind::Table, "markTable", Tr::tr("Table")),
                                           {Marking::Kind::Header, "markHeader", Tr::tr("Header")},
                                           {Marking::Kind::Record, "markRecord", Tr::tr("Record")},
                                           {Marking::Kind::NoRecord, "markNoRecord", Tr::tr("No record")}}) {
        marks.push_back(button(text, name, &view, [&view, &lines, chosen = kind] {
            if (std::optional<Marking> marking = view.selection()) {
                marking->kind = chosen;
                lines.mark(*marking);
            }
        }));
        items.emplace_back(marks.back());
    }
    QToolButton *clear = iconButton(QStringLiteral("x-lg"), Tr::tr("Clear the marks, and guess again"), "clearMarks",
                                    &view, [&lines] { lines.clearMarks(); });
    items.insert(items.end(), {stretch, clear});
    QWidget *bar = holding(row(items, 6, {8, 5, 7, 5}));
    QObject::connect(&view, &RawView::selectionChanged, bar, [bar, marks, clear, &view, &lines] {
        bar->setVisible(view.showsLines());
        for (QWidget *mark : marks)
            disableBecause(mark, view.selection()
                                     ? QString()
                                     : Tr::tr("Click a line above, or drag over several, to say what they are."));
        clear->setEnabled(lines.hasMarks());
    });
    return bar;
}

} // namespace ingot::ui
