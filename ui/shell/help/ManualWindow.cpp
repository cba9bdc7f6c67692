#include "ui/shell/help/ManualWindow.h"

#include "core/i18n/Language.h"
#include "core/match/Catalogue.h"
#include "ui/kit/theme/Widgets.h"
#include "ui/shell/help/ManualText.h"
#include "ui/shell/help/WindowActions.h"
#include "ui/shell/widgets/AccessibleAnnouncer.h"
#include "ui/shell/widgets/TabOrder.h"

#include <QAbstractTextDocumentLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace lan {
namespace {

/// Adds the margins and table padding that Qt's Markdown import lacks.
void addSpacing(QTextDocument &document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (cursor.currentTable())
            continue;
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(format.headingLevel() > 1 ? space::large : 0);
        format.setBottomMargin(block.textList() || format.headingLevel() > 3 ||
                                       format.hasProperty(QTextFormat::BlockCodeFence)
                                   ? 2
                                   : space::narrow);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(6);
            format.setCellSpacing(0);
            format.setBorder(0);
            format.setBottomMargin(space::medium);
            table->setFormat(format);
            for (int row = 0; row < table->rows(); row += 2) {
                for (int column = 0; column < table->columns(); ++column) {
                    QTextCharFormat stripe = table->cellAt(row, column).format();
                    stripe.setBackground(theme().sunken);
                    table->cellAt(row, column).setFormat(stripe);
                }
            }
        }
    }
}

QList<QTextEdit::ExtraSelection> markedWords(const QTextDocument &document, const QString &query)
{
    QTextCharFormat marker;
    marker.setBackground(withAlpha(theme().highlight, 0.35));
    QList<QTextEdit::ExtraSelection> marks;
    for (const QString &word : query.simplified().split(' ', Qt::SkipEmptyParts))
        for (QTextCursor at = document.find(word); !at.isNull(); at = document.find(word, at))
            marks.append({at, marker});
    return marks;
}

/// Scrolls to the heading, and on to the section's first marked word if that is out of sight.
void scrollToSection(QTextBrowser &browser, const QString &anchor)
{
    const QTextDocument &document = *browser.document();
    QTextBlock heading = document.begin();
    for (QTextBlock block = heading; block.isValid() && !anchor.isEmpty(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            heading = block;
            break;
        }
    }
    browser.setTextCursor(QTextCursor(heading));
    browser.verticalScrollBar()->setValue(
        int(document.documentLayout()->blockBoundingRect(heading).top()) - space::narrow);

    QTextBlock next = heading.next();
    while (next.isValid() && next.blockFormat().headingLevel() == 0)
        next = next.next();
    const int end = next.isValid() ? next.position() : document.characterCount();
    int first = end;
    for (const QTextEdit::ExtraSelection &mark : browser.extraSelections())
        if (mark.cursor.position() >= heading.position())
            first = qMin(first, mark.cursor.position());
    if (first < end) {
        QTextCursor word(heading);
        word.setPosition(first);
        browser.setTextCursor(word);
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent),
      m_browser(new QTextBrowser),
      m_search(new QLineEdit),
      m_back(makeButton(tr("Back"), Emphasis::Normal, "back"))
{
    setWindowTitle(tr("Manual"));
    resize(720, 620);
    m_browser->setAccessibleName(tr("Manual"));
    m_browser->setOpenLinks(false);
    m_browser->document()->setDocumentMargin(space::narrow);
    m_search->setAccessibleName(tr("Search the manual"));
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setMaxLength(100);
    QPushButton *contents = makeButton(tr("Contents"), Emphasis::Normal, "book");
    QPushButton *close = makeButton(tr("Close"));
    QLabel *note = makeLabel(tr("The manual is in English only."), Type::Caption, Tone::Muted);
    setLayout(makeColumn({makeRow({m_back, contents, {m_search, 1}}),
                          {makeCard(makeColumn({m_browser})), 1},
                          makeRow({note, layoutStretch, close}, space::medium)}));
    note->setVisible(currentLanguage() != Language::English);
    layout()->setContentsMargins(space::medium, space::medium, space::medium, space::medium);

    // Queued, because the browser still uses the old page after it has sent this.
    connect(m_browser, &QTextBrowser::anchorClicked, this, &ManualWindow::follow,
            Qt::QueuedConnection);
    connect(m_search, &QLineEdit::textEdited, this, &ManualWindow::search);
    connect(m_back, &QPushButton::clicked, this, &ManualWindow::goBack);
    connect(contents, &QPushButton::clicked, this, [this] { visit({manualPage("index")}); });
    connect(close, &QPushButton::clicked, this, &QDialog::close);
    new QShortcut(QKeySequence::Back, this, this, &ManualWindow::goBack);
    new QShortcut(QKeySequence::Find, this, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    if (QAction *quit = findWindowAction(parent, WindowAction::Quit))
        addAction(quit);
}

void ManualWindow::showText(const QString &markdown)
{
    if (isHidden())
        m_history.clear();
    visit({markdown});
    show();
    raise();
    activateWindow();
    m_browser->setFocus();
}

void ManualWindow::visit(const Visit &next)
{
    if (!m_history.empty()) {
        Visit &last = m_history.back();
        last.scrolled = m_browser->verticalScrollBar()->value();
        // Each letter of a query would otherwise be a step back.
        if (last.isSearch ? next.isSearch : last.markdown == next.markdown && next.query.isEmpty())
            m_history.pop_back();
    }
    m_history.push_back(next);
    present();
}

void ManualWindow::follow(const QUrl &link)
{
    const Visit from = m_history.back();
    const QString page =
        link.path().isEmpty() ? from.markdown : manualPage(QFileInfo(link.path()).baseName());
    if (!link.isRelative() || page.isEmpty())
        return;
    m_history.back().scrolled = m_browser->verticalScrollBar()->value();
    m_history.push_back({page, from.isSearch ? from.query : QString()});
    present();
    scrollToSection(*m_browser, link.fragment());
    m_browser->setFocus();
}

void ManualWindow::search(const QString &query)
{
    // One letter is in every section.
    if (query.trimmed().size() < 2) {
        if (m_history.back().isSearch) {
            goBack();
            m_search->setText(query);
        }
        return;
    }
    const std::vector<ManualHit> hits = searchManual(query);
    visit({searchPage(hits), query, true});
    announce(this, tr("Sections found: %1").arg(hits.size()), Pending::Replace);
}

void ManualWindow::goBack()
{
    if (m_history.size() < 2)
        return;
    m_history.pop_back();
    present();
}

void ManualWindow::present()
{
    const Visit &shown = m_history.back();
    m_browser->setExtraSelections({});
    m_browser->setMarkdown(shown.markdown);
    QTextDocument &document = *m_browser->document();
    addSpacing(document);
    m_browser->setExtraSelections(markedWords(document, shown.query));
    // Lays the page out to its end, so that the scroll bar has its whole range.
    std::ignore = document.documentLayout()->documentSize();
    m_browser->verticalScrollBar()->setValue(shown.scrolled);
    if (m_search->text() != shown.query)
        m_search->setText(shown.query);

    if (m_history.size() < 2 && m_back->hasFocus())
        m_browser->setFocus();
    setDisabledReason(m_back, m_history.size() < 2 ? tr("This is the first page.") : QString());
}

void ManualWindow::keyPressEvent(QKeyEvent *event)
{
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // A dialog would press its first button.
    if (!enters)
        return QDialog::keyPressEvent(event);
    if (const auto hits = searchManual(m_search->text()); m_search->hasFocus() && !hits.empty()) {
        search(m_search->text());
        follow(QUrl(hits.front().page + '#' + anchorOf(hits.front().heading)));
    }
}

void ManualWindow::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::BackButton)
        goBack();
}

bool ManualWindow::focusNextPrevChild(bool next) { return moveFocus(*this, next); }

} // namespace lan
