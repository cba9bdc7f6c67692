#include "ui/shell/play/GuideBox.h"

#include "ui/kit/theme/Widgets.h"
#include "ui/shell/widgets/AccessibleAnnouncer.h"

namespace lan {

GuideBox::GuideBox()
    : m_title(makeElidedLabel({}, Type::Strong, Tone::Accent)),
      m_text(makeParagraph({}, Type::Body, Tone::Normal)),
      m_accept(makeButton({})),
      m_decline(makeButton({}, Emphasis::Quiet))
{
    setProperty("role", "news");
    setAccessibleName(tr("Guide"));
    setLayout(makeColumn({m_title, m_text, makeRow({m_decline, layoutStretch, m_accept}, 0)},
                         space::tiny));
    layout()->setContentsMargins(space::medium, space::narrow, space::medium, space::narrow);
    hide();
    connect(m_accept, &QPushButton::clicked, this, &GuideBox::accepted);
    connect(m_decline, &QPushButton::clicked, this, &GuideBox::declined);
}

void GuideBox::showOffer()
{
    m_accept->setText(tr("Show me"));
    m_decline->setText(tr("No guide"));
    present(tr("New to this game?"), tr("A few short cards can explain it while you play."));
}

void GuideBox::showCard(const QString &text, int number, int count)
{
    m_accept->setText(tr("Got it"));
    m_decline->setText(tr("End the guide"));
    present(tr("Guide: card %1 of %2").arg(number).arg(count), text);
}

void GuideBox::dismiss()
{
    if (isAncestorOf(window()->focusWidget()))
        emit focusReleased();
    hide();
}

void GuideBox::present(const QString &title, const QString &text)
{
    if (!isHidden() && m_text->text() == text)
        return;
    m_title->setText(title);
    m_text->setText(text);
    m_accept->setAccessibleDescription(text);
    show();
    announce(this, title + u'\n' + text, Pending::Replace);
}

} // namespace lan
