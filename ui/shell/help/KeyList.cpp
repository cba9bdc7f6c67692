#include "ui/shell/help/KeyList.h"

#include "ui/kit/board/BoardView.h"
#include "ui/kit/theme/Widgets.h"
#include "ui/shell/help/WindowActions.h"
#include "ui/shell/play/PassDeviceScreen.h"

#include <QTextEdit>

namespace lan {
namespace {

QString keySection(const QString &title, const std::vector<KeyBinding> &uses)
{
    QString rows;
    for (const KeyBinding &use : uses)
        rows += QString("<tr><td width=210><b>%1</b></td><td>%2</td></tr>")
                    .arg(use.keys.toHtmlEscaped(), use.purpose.toHtmlEscaped());
    return QString("<h3>%1</h3><table cellpadding=3>%2</table>").arg(title.toHtmlEscaped(), rows);
}

} // namespace

KeyList::KeyList(QWidget *window, const GameUi *ui, bool isInReview) : QDialog(window)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keys"));
    resize(640, ui || isInReview ? 600 : 440);

    QString sections;
    if (ui) {
        std::vector<KeyBinding> uses = boardKeys();
        std::ranges::copy(ui->keys(), std::back_inserter(uses));
        sections = keySection(ui->game().info().name, uses) +
                   keySection(tr("At the table"), tableKeys(*ui));
    } else if (isInReview) {
        sections = keySection(tr("Review"), reviewKeys());
    }
    // Unlike a QTextBrowser, it lets a screen reader follow the text cursor.
    auto *list = new QTextEdit;
    list->setReadOnly(true);
    list->setAccessibleName(tr("Keys"));
    list->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    list->document()->setDocumentMargin(space::narrow);
    list->setHtml(sections + keySection(tr("Everywhere"), generalKeys()));

    QPushButton *close = makeButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::close);
    setLayout(makeColumn({{makeCard(makeColumn({list})), 1}, makeRow({layoutStretch, close})}));
    layout()->setContentsMargins(space::medium, space::medium, space::medium, space::medium);
    list->setFocus();
}

std::vector<KeyBinding> KeyList::boardKeys()
{
    return {{keyNames({Qt::Key_Space}), tr("Press the coloured button, or skip an animation")},
            {tr("Arrows"), tr("Move the cursor")},
            {keyNames({Qt::Key_Return}), tr("Play at the cursor")},
            {keyNames({BoardView::positionKey}), tr("Have a screen reader read your position")}};
}

std::vector<KeyBinding> KeyList::tableKeys(const GameUi &ui)
{
    std::vector<KeyBinding> uses{
        {keyNames({Qt::Key_Escape}), tr("Return to the board from any control")},
        {keyNames({Qt::Key_F2}), tr("Get a hint, in a solo game")},
        {keyNames({QKeySequence::Undo}), tr("Undo, in a solo game")},
        {keyNames({Qt::CTRL | Qt::SHIFT | Qt::Key_S}), tr("Save the game to a file")},
        {keyNames({Qt::Key_P, Qt::Key_A}), tr("At the end: see the replay, choose another game")},
        {keyNames({Qt::Key_R}), tr("At the end: review the game")}};
    if (ui.game().info().hasSecrets)
        uses.push_back(
            {keyNames({PassDeviceScreen::key()}), tr("Lift the cover, at a shared computer")});
    if (ui.game().notation()) {
        uses.push_back({keyNames({Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_End}),
                        tr("Step through the moves")});
        uses.push_back({keyNames({Qt::Key_V, Qt::Key_Backspace}),
                        tr("Enter the next variation, and leave it")});
        uses.push_back({keyNames({QKeySequence::Save}), tr("Save the moves")});
    }
    return uses;
}

std::vector<KeyBinding> KeyList::reviewKeys()
{
    return {{keyNames({Qt::Key_Space}), tr("Go to the next turning point")},
            {keyNames({Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End}),
             tr("Step through the game")},
            {keyNames({Qt::Key_Up, Qt::Key_Down}), tr("Go to the previous or the next decision")},
            {keyNames({Qt::Key_T}), tr("Try again from here")},
            {keyNames({BoardView::positionKey}), tr("Have a screen reader read your position")}};
}

std::vector<KeyBinding> KeyList::generalKeys()
{
    return {{keyNames({Qt::Key_Tab, Qt::SHIFT | Qt::Key_Tab}),
             tr("Go to the next or the previous control")},
            {keyNames({Qt::Key_Space, Qt::Key_Return}), tr("Press the control in the ring")},
            {tr("Arrows"), tr("Choose among games, options and menu entries")},
            {keyNames({Qt::Key_Escape}), tr("Close or go back")},
            {keyNames({QKeySequence::Open}), tr("Open a game file")},
            {keyNames({QKeySequence::Paste}), tr("Open a game from the clipboard")},
            {keyNames(keysOf(WindowAction::Manual)), tr("Read the manual")},
            {keyNames(keysOf(WindowAction::Keys)), tr("See this list")},
            {keyNames(keysOf(WindowAction::FullScreen)), tr("Full screen")},
            {keyNames(keysOf(WindowAction::Quit)), tr("Quit")}};
}

} // namespace lan
