#include "ui/shell/ExportMenu.h"

#include "core/client/Scoresheet.h"
#include "core/match/UserText.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPushButton>
#include <QRegularExpression>
#include <QSaveFile>

namespace lan {
namespace {

QByteArray exportForm(const Record &record)
{
    std::string text;
    writeRecord(text, record);
    return QByteArray::fromStdString(text);
}

} // namespace

ExportMenu::ExportMenu(QPushButton *button, const Notation &notation, Source source)
    : QMenu(button), m_format(notation.format()), m_source(std::move(source))
{
    const auto withRecord = [this](void (ExportMenu::*use)(const Record &)) {
        return [this, use] {
            if (const auto record = m_source.record())
                (this->*use)(*record);
            else
                emit reported(record.error().message);
        };
    };
    addAction(tr("Save as %1…").arg(m_format.name), QKeySequence::Save, this,
              withRecord(&ExportMenu::askWhereToSave));
    addAction(tr("Copy as %1").arg(m_format.name), this, withRecord(&ExportMenu::copy));
    QAction *copyFen = addAction(tr("Copy the position as FEN"), this, [this] {
        QGuiApplication::clipboard()->setText(shownFen());
        emit reported(tr("The position is on the clipboard."));
    });
    connect(this, &QMenu::aboutToShow, this,
            [this, copyFen] { copyFen->setVisible(!shownFen().isEmpty()); });
    button->setMenu(this);
    // So that the shortcut works while the button is in sight.
    button->addActions(actions());
}

QString ExportMenu::shownFen() const { return m_source.shownState().value("fen").toString(); }

void ExportMenu::copy(const Record &record)
{
    QGuiApplication::clipboard()->setText(QString::fromUtf8(exportForm(record)));
    emit reported(tr("The game is on the clipboard, as %1.").arg(m_format.name));
}

QString ExportMenu::fileNameFor(const Record &record) const
{
    static const QRegularExpression unsafe("[^\\p{L}\\p{M}\\p{N}]+");
    QStringList names;
    for (const std::string &tag : m_format.playerTags)
        names << cutTo(tagLine(record, tag).replace(unsafe, " "), longestUsername).trimmed();
    names.removeAll(QString());
    return (names.isEmpty() ? tr("Game") : names.join(" - ")) + '.' + m_format.suffix;
}

void ExportMenu::askWhereToSave(const Record &record)
{
    auto *dialog = new QFileDialog(parentWidget()->window(), tr("Save the game"), {},
                                   tr("%1 files (*.%2)").arg(m_format.name, m_format.suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(m_format.suffix);
    dialog->selectFile(fileNameFor(record));
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, record](const QString &path) { save(record, path); });
    dialog->open();
}

void ExportMenu::save(const Record &record, const QString &path)
{
    const QByteArray text = exportForm(record);
    const QString shownPath = QDir::toNativeSeparators(path);
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(text) == text.size() && file.commit())
        emit reported(tr("Saved as %1").arg(shownPath));
    else
        emit reported(
            tr("The game could not be saved as %1: %2").arg(shownPath, file.errorString()));
}

} // namespace lan
