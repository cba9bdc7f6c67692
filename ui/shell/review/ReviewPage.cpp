#include "ui/shell/review/ReviewPage.h"

#include "core/match/Messages.h"
#include "core/match/OutsideEngine.h"
#include "core/review/AnnotatedRecord.h"
#include "ui/shell/files/ExportMenu.h"
#include "ui/shell/review/AccuracyList.h"
#include "ui/shell/review/ChancesGraph.h"
#include "ui/shell/review/DecisionCard.h"
#include "ui/shell/review/DecisionTabs.h"
#include "ui/shell/review/ReviewStatus.h"
#include "ui/shell/review/SecondTry.h"
#include "ui/shell/settings/SettingsButton.h"
#include "ui/shell/widgets/AccessibleAnnouncer.h"
#include "ui/shell/widgets/Banner.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QWheelEvent>

namespace lan {

ReviewPage::ReviewPage(ReviewSessionPtr session, Preferences &preferences)
    : m_session(std::move(session)),
      m_preferences(preferences),
      m_seat(m_session->source().ownSeat),
      m_board(new ReviewBoard(*m_session->source().ui, preferences)),
      m_graph(new ChancesGraph(*m_session)),
      m_players(new AccuracyList(*m_session)),
      m_lists(new DecisionTabs(*m_session)),
      m_card(new DecisionCard(*m_session))
{
    QLayout *bar = createTopBar();
    QLayout *centre = makeColumn({{m_board, 1}, createGraphCard()}, space::medium);
    m_side = createSide();
    QLayout *body = makeRow({{centre, 1}, m_side}, space::medium);
    body->setContentsMargins(space::medium, 0, space::medium, space::medium);
    setLayout(makeColumn({bar, {body, 1}}, 0));
    setFocusProxy(m_graph);
    m_news = new Banner(this, space::narrow);

    connect(m_session.get(), &ReviewSession::changed, this, &ReviewPage::showFindings);
    connect(m_graph, &QAbstractSlider::valueChanged, this, [this] {
        m_hasMoved = true;
        showPosition();
    });
    connect(m_lists, &DecisionTabs::chosen, this, &ReviewPage::goTo);
    connect(m_players, &AccuracyList::chosen, this, [this](std::optional<Seat> seat) {
        m_seat = seat;
        m_hasMoved = false;
        showFindings();
    });
    connect(m_board, &ReviewBoard::wordsChanged, this, &ReviewPage::showWords);
    connect(m_board, &ReviewBoard::failed, this,
            [this](const Error &error) { emit reported(error.message); });
    connect(m_next, &QPushButton::clicked, this, &ReviewPage::goToNextTurningPoint);
    connect(m_tryAgain, &QPushButton::clicked, this, [this] { emit secondTryWanted(position()); });
    showFindings();
}

// The parts use the session, so they must be destroyed first.
ReviewPage::~ReviewPage()
{
    m_session->disconnect(this);
    for (QObject *part : std::initializer_list<QObject *>{m_board, m_graph, m_players, m_lists})
        part->disconnect(this);
    delete m_side;
    delete m_graph;
}

QLayout *ReviewPage::createTopBar()
{
    const GameModule &game = m_session->source().ui->game();
    QPushButton *back = makeButton(tr("Back to the game"), Emphasis::Quiet, "back");
    QLayout *tools = makeRow({m_engine, m_export, makeSettingsButton(m_preferences)}, 0);
    QLayout *bar = makeRow({back, makeLabel(tr("Review"), Type::Heading), {m_subtitle, 1}, tools},
                           space::medium);
    bar->setContentsMargins(space::narrow, space::narrow, space::narrow, space::narrow);
    connect(back, &QPushButton::clicked, this, &ReviewPage::left);
    connect(m_engine, &QPushButton::clicked, this, [this] {
        m_session->start(m_session->engine().isEmpty() ? m_engineProgram : QString());
    });
    const auto findProgram = [this, &game] {
        const auto program = findEngine(game, m_preferences.engine());
        m_engineProgram = program ? *program : QString();
    };
    if (game.engine()) {
        findProgram();
        connect(&m_preferences, &Preferences::engineChanged, this, [this, findProgram] {
            findProgram();
            showEngineButton();
        });
    }
    game.notation() ? offerExport(*game.notation()) : m_export->hide();
    return bar;
}

void ReviewPage::offerExport(const Notation &notation)
{
    const auto record = [this] {
        return annotated(m_session->source().record.value(), *m_session->game()->played(),
                         m_session->review());
    };
    auto *menu = new ExportMenu(m_export);
    menu->addNotationActions(notation,
                             {record, [this] { return m_board->board()->shownUpdate().state; }});
    connect(menu, &ExportMenu::reported, this, &ReviewPage::reported);
}

QWidget *ReviewPage::createGraphCard()
{
    QPushButton *back = makeIconButton("back", tr("One step back"));
    QPushButton *forward = makeIconButton("forward", tr("One step on"));
    for (QPushButton *button : {back, forward})
        button->setAutoRepeat(true);
    connect(back, &QPushButton::clicked, this, [this] { goTo(position() - 1); });
    connect(forward, &QPushButton::clicked, this, [this] { goTo(position() + 1); });
    return makeCard(makeRow({back, {m_graph, 1}, forward}, 0), space::tiny);
}

QWidget *ReviewPage::createSide()
{
    m_next->setAccessibleName(tr("Next turning point"));
    QFrame *card = makeCard(
        makeColumn({m_card, makeRow({{m_tryAgain, 1}, m_next}, 6)}, space::narrow), space::medium);
    card->setProperty("role", "news");
    return makeContainer(
        makeColumn({makeCard(makeColumn({m_players, new ReviewStatus(*m_session)}, 0), 6),
                    {makeCard(makeColumn({m_lists}), 6), 1},
                    card}));
}

void ReviewPage::showRoomNews(const QString &text)
{
    if (text.isEmpty())
        m_news->showMessage({});
    else
        m_news->ask(text, {{tr("Back to the game"), [this] { emit left(); }}});
}

int ReviewPage::position() const { return m_graph->value(); }

void ReviewPage::goTo(std::optional<int> wanted)
{
    if (wanted)
        m_graph->setValue(*wanted);
}

void ReviewPage::goToNextTurningPoint()
{
    const DecisionList &points = m_lists->turningPoints();
    const auto next = points.neighbourOf(position(), 1);
    goTo(next ? next : points.neighbourOf(-1, 1));
}

void ReviewPage::showFindings()
{
    const bool isDone = m_session->state() == ReviewSession::State::Done;
    const QString gameName = m_session->source().ui->game().info().name;
    QStringList names;
    if (m_session->game())
        for (const SeatedPlayer &player : m_session->game()->players())
            names << player.username;
    m_subtitle->setText(names.isEmpty() ? gameName
                                        : gameName + " · " + CommonMessages::list(names));
    m_players->present(m_seat);
    m_lists->present(m_seat);
    m_graph->present(m_seat);
    showEngineButton();
    setDisabledReason(m_export, isDone ? QString() : tr("The review is not finished."));
    if (isDone)
        setPlainToolTip(m_export, tr("The game with the review's marks and comments"));
    const bool hasPoints = !m_lists->turningPoints().isEmpty();
    setDisabledReason(m_next, hasPoints ? QString() : tr("There is no turning point."));
    if (hasPoints)
        setPlainToolTip(m_next, tr("The next turning point. Key: Space"));

    if (!m_hasMoved) {
        const QScopedValueRollback unmoved(m_hasMoved);
        const auto first = m_lists->turningPoints().neighbourOf(-1, 1);
        goTo(isDone && first ? *first : m_graph->maximum());
    }
    showPosition();
}

void ReviewPage::showEngineButton()
{
    const bool usesEngine = !m_session->engine().isEmpty();
    setPlainText(m_engine,
                 usesEngine
                     ? tr("Review with the built-in search")
                     : tr("Review with %1").arg(QFileInfo(m_engineProgram).completeBaseName()));
    m_engine->setVisible(usesEngine || !m_engineProgram.isEmpty());
}

void ReviewPage::showPosition()
{
    const ReviewedGamePtr &game = m_session->game();
    m_card->parentWidget()->setVisible(game != nullptr);
    if (!game)
        return;
    m_lists->setPosition(position());
    m_board->present(game, position(), m_session->decisionAt(position()),
                     m_seat ? m_seat : m_session->source().ownSeat);
    showWords();
    setDisabledReason(m_tryAgain, SecondTry::refusalReason(*game, position()));
    if (m_tryAgain->isEnabled())
        setPlainToolTip(m_tryAgain, tr("A new solo game from this position. Key: T"));
}

void ReviewPage::showWords()
{
    m_card->present(position(), m_board->words());
    if (const QString text = m_card->text(); std::exchange(m_announced, text) != text)
        announce(m_card, text, Pending::Replace);
}

void ReviewPage::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        event->ignore();
    else if (key == Qt::Key_Left || key == Qt::Key_PageUp)
        goTo(position() - 1);
    else if (key == Qt::Key_Right || key == Qt::Key_PageDown)
        goTo(position() + 1);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        goTo(m_lists->decisions().neighbourOf(position(), key == Qt::Key_Up ? -1 : 1));
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        goTo(key == Qt::Key_Home ? 0 : m_graph->maximum());
    else if (key == Qt::Key_Space)
        goToNextTurningPoint();
    else if (key == Qt::Key_T && !event->isAutoRepeat() && m_session->game())
        emit secondTryWanted(position());
    else if (key == BoardView::positionKey && m_board->board())
        announce(m_card, m_board->board()->positionText() + '\n' + m_card->text(),
                 Pending::Replace);
    else if (key == Qt::Key_Escape && !event->isAutoRepeat())
        emit left();
    else
        QWidget::keyPressEvent(event);
}

void ReviewPage::wheelEvent(QWheelEvent *event)
{
    // The lists pass the wheel on when they reach their ends.
    event->setAccepted(!m_side->geometry().contains(event->position().toPoint()));
    if (event->isAccepted())
        goTo(position() + m_wheel.take(*event));
}

void ReviewPage::resizeEvent(QResizeEvent *)
{
    constexpr int tallHeight = 860;
    m_side->setFixedWidth(qBound(330, width() / 4, 460));
    m_graph->setFixedHeight(qBound(92, height() / 7, 200));
    m_players->setMostRows(height() < tallHeight ? 5 : 9);
    m_lists->setShowsBoth(height() >= tallHeight);
}

} // namespace lan
