#include "ui/import/column_menu.h"

#include "ui/checks/check_dialogs.h"
#include "ui/tr.h"

#include <QMenu>

namespace ingot::ui {

void fillColumnMenu(QMenu &menu, const QString &key, models::MappingModel &mapping, models::Workbench &workbench,
                    Prompts &prompts)
{
    using Field = models::MappingModel::Column;
    // The mapping may have been analysed anew by the time of the click, so each action looks its cell up again.
    const auto cell = [&mapping, key](Field field) { return mapping.indexOf(key, field); };
    const auto isEditable = [&](Field field) { return cell(field).flags().testFlag(Qt::ItemIsEditable); };
    const auto offer = [](QMenu &list, const QString &text, const char *name, const std::function<void()> &act,
                          std::optional<bool> isOn) {
        QAction *action = list.addAction(QString(text).replace(u'&', QLatin1String("&&")), &list, act);
        action->setObjectName(name);
        action->setCheckable(isOn.has_value());
        action->setChecked(isOn.value_or(false));
        return action;
    };

    offer(
        menu, Tr::tr("Rename…"), "renameColumn",
        [&mapping, &prompts, cell, parent = menu.parentWidget()] {
            const QString name = prompts.askText(parent, Tr::tr("Rename the column"), Tr::tr("It lands as:"),
                                                 cell(Field::Name).data().toString());
            if (!name.isEmpty())
                mapping.setData(cell(Field::Name), name, Qt::EditRole);
        },
        std::nullopt)
        ->setEnabled(isEditable(Field::Name));
    for (const auto &[field, title, name] : {std::tuple(Field::Name, Tr::tr("Land in"), "columnTargets"),
                                             {Field::Type, Tr::tr("Type"), "columnTypes"},
                                             {Field::Format, Tr::tr("Format"), "columnFormats"},
                                             {Field::Masking, Tr::tr("Mask"), "columnMasks"}}) {
        QMenu *choices = menu.addMenu(title);
        choices->setObjectName(name);
        const QStringList offered = cell(field).data(models::ChoicesRole).toStringList();
        const QString chosen = cell(field).data(Qt::EditRole).toString();
        for (const QString &choice : offered)
            offer(
                *choices, choice, "",
                [&mapping, cell, part = field, choice] { mapping.setData(cell(part), choice, Qt::EditRole); },
                choice == (chosen.isEmpty() ? offered.front() : chosen));
        choices->setEnabled(!offered.isEmpty());
    }
    const bool lands = cell(Field::Source).data(Qt::CheckStateRole).toInt() == Qt::Checked;
    offer(
        menu, Tr::tr("Leave it out"), "excludeColumn",
        [&mapping, cell, lands] {
            mapping.setData(cell(Field::Source), lands ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
        },
        !lands)
        ->setEnabled(cell(Field::Source).isValid());

    models::PlanDocument &document = workbench.imports.document;
    offer(
        menu, Tr::tr("Fill empty values down"), "fillDown",
        [&document, key] {
            document.edit([&](TablePlan &plan) {
                if (plan.read.filledDown.removeAll(key) == 0)
                    plan.read.filledDown += key;
            });
        },
        document.currentPlan()->read.filledDown.contains(key));
    addCheckMenu(menu, workbench.reviewer.commonChecksFor(key),
                 [&workbench](const QString &rule) { workbench.reviewer.addCheck(rule); });
}

} // namespace ingot::ui
