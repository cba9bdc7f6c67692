#include "core/i18n/Language.h"
#include "tests/support/Test.h"
#include "tests/ui/support/BoardRig.h"
#include "ui/games/chess/ChessBoard.h"
#include "ui/games/chess/GameUi.h"
#include "ui/games/chess/Material.h"

#include <QDateTime>
#include <QSignalSpy>

namespace lan::chess {
namespace {

constexpr auto pawnOnSeventh = "7k/1P6/8/8/8/8/6p1/K7 w - - 0 1";

/// One viewer's board at a table. The other side's moves come as SAN.
struct Sitting {
    explicit Sitting(std::optional<Color> side, const QJsonObject &settings = {})
        : table(gameModule(), 2, {{"settings", settings}}),
          viewer{side ? std::optional(seatOf(*side)) : std::nullopt},
          rig(gameUi(), table, viewer)
    {
    }

    ChessBoard &board() { return static_cast<ChessBoard &>(rig.board()); }
    const State &state() const { return stateOf(table.match()); }
    QPointF at(std::string_view square) { return board().pointOf(squareNamed(square).value()); }
    void click(std::string_view square) { rig.click(at(square)); }
    void drag(std::string_view from, std::string_view to) { rig.drag(at(from), at(to)); }

    void rightDrag(std::string_view from, std::string_view to)
    {
        QWidget *viewport = rig.view().viewport();
        QTest::mousePress(viewport, Qt::RightButton, {}, rig.view().mapFromScene(at(from)));
        rig.hover(at(to));
        QTest::mouseRelease(viewport, Qt::RightButton, {}, rig.view().mapFromScene(at(to)));
    }

    /// The letters of the pieces that the board shows on these squares, and a dot for none.
    QString seenOn(const QString &squares)
    {
        QString letters;
        for (const QString &name : squares.split(u' ')) {
            const Cell cell = cellOf(squareNamed(name.toStdString()).value());
            letters +=
                "PNBRQKpnbrqk."[std::as_const(board()).squareScene().faceAt(cell).value_or(12)];
        }
        return letters;
    }

    void press(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys)
            rig.press(key);
    }

    void act(Color side, const QJsonObject &action)
    {
        QVERIFY(table.play(seatOf(side), action));
        rig.deliver();
    }

    void play(const QString &line)
    {
        for (const QString &san : line.split(u' '))
            act(state().position.toMove(), {{"action", "move"}, {"san", san}});
    }

    QString moves() const
    {
        // A premove is posted, and then so is the host's answer to it.
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents();
        QStringList all;
        for (const std::string &move : state().moves)
            all << QString::fromStdString(move);
        return all.join(u' ');
    }

    void showWithTimeLeft(qint64 ms)
    {
        Update update = table.updateFor(viewer);
        update.table.deadline = QDateTime::currentMSecsSinceEpoch() + ms;
        rig.queue().jumpTo(update);
    }

    test::LocalTable table;
    Viewer viewer;
    test::BoardRig rig;
};

QJsonObject clockOf(int baseSeconds)
{
    return {{"clock", QJsonObject{{"baseSeconds", baseSeconds}, {"incrementSeconds", 0}}}};
}

} // namespace

class BoardTest : public QObject
{
    Q_OBJECT

private slots:
    void aHintPointsAtAMateInOneAndTurnsWithTheBoard()
    {
        Sitting sitting(Color::White, {{"fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"}});
        sitting.board().showHint(sitting.board().hintJob({2'000})());
        QCOMPARE(sitting.board().hintedPrompt().text, "Hint: Move the rook from a1 to a8.");
        for (int side = 0; side < 2; ++side) {
            QCOMPARE(sitting.board().hint()->arrows,
                     std::vector{QPolygonF({sitting.at("a1"), sitting.at("a8")})});
            sitting.press({Qt::Key_F});
        }
    }

    void aPieceMovesByDragOrByTwoClicks()
    {
        Sitting white(Color::White);
        white.drag("e2", "e4");
        white.play("e5");
        white.click("b1");
        white.click("g1");
        white.click("f3");
        QCOMPARE(white.moves(), "e4 e5 Nf3");
    }

    void theArrowsFollowTheBoardAsItIsSeen()
    {
        Sitting black(Color::Black);
        black.play("e4");
        black.press({Qt::Key_Right, Qt::Key_Return, Qt::Key_Up, Qt::Key_Up});
        black.board().prompt().primary.value().run();
        QCOMPARE(black.moves(), "e4 d5");
    }

    void anIllegalMoveIsExplainedAndLeavesNoTrace()
    {
        Sitting white(Color::White);
        const QImage before = white.rig.picture();
        const QSignalSpy objections(&white.board(), &Board::inputRejected);
        white.drag("e2", "e5");
        QCOMPARE(white.moves(), "");
        QCOMPARE(objections.size(), 1);
        QCOMPARE(white.rig.picture(), before);
    }

    void theKingCastlesByTwoSquaresOrOntoItsRook()
    {
        for (const auto &[target, san] : {std::pair{"g1", "O-O"}, {"h1", "O-O"}, {"a1", "O-O-O"}}) {
            Sitting white(Color::White, {{"fen", "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"}});
            white.drag("e1", target);
            QCOMPARE(white.moves(), san);
        }
    }

    void inChess960TheKingCastlesOntoItsRook()
    {
        for (const auto &[rank, king, rook] :
             {std::tuple{"5KR1", "f1", "g1"}, {"6KR", "g1", "h1"}, {"1K3R2", "b1", "f1"}}) {
            const QJsonObject settings{{"fen", QString("k7/p7/8/8/8/8/8/%1 w K").arg(rank)}};
            Sitting dragged(Color::White, settings);
            dragged.drag(king, rook);
            QCOMPARE(dragged.moves(), "O-O");
            Sitting clicked(Color::White, settings);
            clicked.click(king);
            clicked.click(rook);
            QCOMPARE(clicked.moves(), "O-O");
        }
    }

    void aPromotionWaitsForThePlayersChoice()
    {
        Sitting white(Color::White, {{"fen", pawnOnSeventh}});
        white.drag("b7", "b8");
        white.click("f4");
        white.click("b6");
        QCOMPARE(white.moves(), "");
        white.drag("b7", "b8");
        white.click("b6");
        QCOMPARE(white.moves(), "b8=R+");
    }

    void aDoubleClickOnTheLastRankMakesAQueen()
    {
        Sitting white(Color::White, {{"fen", pawnOnSeventh}});
        white.click("b7");
        white.click("b8");
        white.rig.board().pointerDoubleClicked(white.at("b8"));
        QCOMPARE(white.moves(), "b8=Q+");
    }

    void aPromotionIsChosenByLetterOrByArrows()
    {
        Sitting black(Color::Black, {{"fen", pawnOnSeventh}});
        black.play("Ka2");
        black.drag("g2", "g1");
        black.press({Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(black.moves(), "Ka2 g1=N");

        Sitting white(Color::White, {{"fen", pawnOnSeventh}});
        white.drag("b7", "b8");
        white.press({Qt::Key_B});
        QCOMPARE(white.moves(), "b8=B");
    }

    void aPremoveMayRecapture()
    {
        Sitting black(Color::Black);
        black.play("e4 d5");
        black.drag("d8", "d5");
        QCOMPARE(black.moves(), "e4 d5");
        black.play("exd5");
        QCOMPARE(black.moves(), "e4 d5 exd5 Qxd5");
    }

    void anIllegalPremoveIsDroppedForGood()
    {
        Sitting black(Color::Black);
        black.play("e4 d5");
        black.drag("d8", "d5");
        black.play("Nc3");
        QCOMPARE(black.moves(), "e4 d5 Nc3");
        black.play("a6 exd5");
        QCOMPARE(black.moves(), "e4 d5 Nc3 a6 exd5");
    }

    void premovesAreShownAndPlayedOneATurn()
    {
        for (const qreal speed : {AnimationQueue::noMotion, 0.001}) {
            Sitting black(Color::Black);
            black.rig.queue().setSpeed(speed);
            for (const auto &[from, to] : {std::pair{"g8", "f6"}, {"f6", "e4"}, {"e7", "e6"}})
                black.drag(from, to);
            QCOMPARE(black.seenOn("g8 f6 e4 e7 e6"), "..n.p");
            QVERIFY(black.board().prompt().text.contains("Your 3 premoves"));
            for (const char *san : {"e4", "a3", "a4"}) {
                black.play(san);
                black.rig.queue().skipAhead();
                QVERIFY(black.moves().section(u' ', -2).startsWith(san));
                QCOMPARE(black.seenOn("g8 f6 e4 e7 e6"), "..n.p");
            }
            QCOMPARE(black.moves(), "e4 Nf6 a3 Nxe4 a4 e6");
        }
    }

    void anIllegalPremoveTakesTheLaterOnesWithIt()
    {
        Sitting black(Color::Black);
        for (const auto &[from, to] : {std::pair{"e7", "e5"}, {"e5", "e4"}, {"a7", "a6"}})
            black.drag(from, to);
        black.play("e4");
        QCOMPARE(black.moves(), "e4 e5");
        black.play("Nf3");
        QCOMPARE(black.moves(), "e4 e5 Nf3");
        QVERIFY(black.board().premoves().empty());
        QCOMPARE(black.seenOn("e5 e4 a7 a6"), "pPp.");
    }

    void premovesCastleAndPromote()
    {
        Sitting white(Color::White, {{"fen", "8/1P6/7k/8/8/8/7P/4K2R b K - 0 1"}});
        white.drag("e1", "h1");
        white.drag("b7", "b8");
        white.press({Qt::Key_N});
        white.drag("b8", "a6");
        white.drag("f1", "a1");
        QCOMPARE(white.seenOn("e1 g1 h1 a1 b7 a6"), ".K.R.N");
        for (const char *san : {"Kh7", "Kh6", "Kh7", "Kh6"}) {
            white.play(san);
            QVERIFY(!white.moves().endsWith(san));
        }
        QCOMPARE(white.moves(), "Kh7 O-O Kh6 b8=N Kh7 Na6 Kh6 Ra1");
    }

    void aTakebackDropsThePremoves()
    {
        Sitting white(Color::White);
        white.play("e4 e5");
        const Update before = white.table.updateFor(white.viewer);
        white.play("Nf3");
        white.drag("d2", "d4");
        white.drag("d4", "e5");
        white.rig.queue().jumpTo(before);
        QVERIFY(white.board().premoves().empty());
        QCOMPARE(white.seenOn("d2 e5 g1"), "PpN");
    }

    void theRightButtonDrawsAndTheSameAgainRemoves()
    {
        for (const auto side : {std::optional(Color::White), std::optional<Color>()}) {
            Sitting sitting(side);
            const auto &shapes = sitting.board().annotations().shapes();
            sitting.rig.hover(sitting.at("d5"));
            const QImage before = sitting.rig.picture();
            sitting.rightDrag("e2", "e4");
            sitting.rightDrag("d5", "d5");
            QCOMPARE(shapes.size(), 2U);
            QVERIFY(sitting.rig.picture() != before);
            sitting.rightDrag("e2", "e4");
            QVERIFY(shapes.size() == 1 && shapes[0].from == shapes[0].to);
            sitting.click("d5");
            QCOMPARE(sitting.rig.picture(), before);

            sitting.rightDrag("g1", "f3");
            sitting.act(Color::Black, {{"action", "offerDraw"}});
            QCOMPARE(shapes.size(), 1U);
            sitting.play("e4");
            QVERIFY(shapes.empty());
            // As when looking back.
            sitting.board().setConnected(false);
            sitting.rightDrag("e7", "e5");
            QCOMPARE(shapes.size(), 1U);
        }
    }

    void aPremoveIsMarkedUntilEscapeOrARightClick()
    {
        Sitting black(Color::Black);
        // Without the edge, where a key shows the focus ring if the window is active.
        const auto picture = [&rig = black.rig] {
            const QImage whole = rig.picture();
            return whole.copy(whole.rect().adjusted(16, 16, -16, -16));
        };
        const QImage before = picture();
        black.drag("e7", "e5");
        QVERIFY(picture() != before);
        black.press({Qt::Key_Escape});
        QCOMPARE(picture(), before);
        black.drag("e7", "e5");
        black.rig.click(black.at("a4"), Qt::RightButton);
        QVERIFY(!black.board().annotations().isVisible());
        black.play("e4");
        QCOMPARE(black.moves(), "e4");
    }

    void aMoveMayBeMadeWhileTheOpponentsPieceSlides()
    {
        Sitting black(Color::Black);
        black.rig.queue().setSpeed(0.001);
        black.play("e4");
        black.click("c7");
        QVERIFY(!black.rig.queue().isIdle());
        black.click("c5");
        QCOMPARE(black.moves(), "e4 c5");
    }

    void specialMovesAnimateToThePositionThatFollows()
    {
        for (const char *san : {"O-O", "exd6", "bxa8=N"}) {
            Sitting seen(std::nullopt, {{"fen", "r3k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 1"}});
            QVERIFY(seen.table.play(Seat(0), {{"action", "move"}, {"san", san}}));
            const Update update = seen.table.updateFor({});
            const auto faces = [&set = std::as_const(seen.board()).squareScene()] {
                std::vector<std::optional<squareboard::Face>> all;
                for (const Cell cell : Grid<char>(8, 8).cells())
                    all.push_back(set.faceAt(cell));
                return all;
            };
            QVERIFY(seen.board().stage(update));
            seen.rig.board().decodeEvent(update.events[0].toObject())->animate().finish();
            const auto animated = faces();
            seen.board().showStaged();
            QVERIFY2(animated == faces(), san);
        }
    }

    void aSpectatorMayFlipButNotMove()
    {
        Sitting observer(std::nullopt);
        const QPointF corner = observer.at("a1");
        QVERIFY(corner.y() > observer.at("a8").y());
        observer.drag("e2", "e4");
        QCOMPARE(observer.moves(), "");
        observer.play("f3 e5 g4 Qh4#");
        observer.press({Qt::Key_F});
        QCOMPARE(observer.at("h8"), corner);
        observer.rig.click(std::as_const(observer.board()).squareScene().flipButton());
        QCOMPARE(observer.at("a1"), corner);
    }

    void aDrawIsAgreedByTheButtons()
    {
        Sitting white(Color::White);
        white.act(Color::Black, {{"action", "offerDraw"}});
        white.board().prompt().others.at(1).run();
        QTRY_VERIFY(!white.state().drawOfferedBy);
        white.act(Color::Black, {{"action", "offerDraw"}});
        white.board().prompt().others.at(0).run();
        QTRY_VERIFY(white.state().ending == Ending::Agreement);
    }

    void aPromotedPawnIsNotACapturedOne()
    {
        Sitting white(Color::White);
        white.play("e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=Q");
        const auto captures = capturesIn(white.state());
        QVERIFY(captures[Seat(0)] == std::vector({Kind::Pawn, Kind::Pawn, Kind::Pawn, Kind::Rook}));
        QVERIFY(captures[Seat(1)].empty());
        QCOMPARE(white.board().playerStatus(Seat(0)), "White, material +16");
    }

    void aClockThatStandsShowsTenthsOnlyUnderTenSeconds()
    {
        ClockFace clock({0, 0, 200, 70}, 180, nullptr);
        for (const auto &[ms, text] : {std::pair{5'405'000, "1:30:05"},
                                       {179'999, "2:59"},
                                       {10'000, "0:10"},
                                       {9'950, "0:09.9"}}) {
            clock.stopAt(ms);
            QCOMPARE(clock.text().replace(QLocale().decimalPoint(), "."), text);
            QCOMPARE(clock.isLow(), ms < 18'000);
        }
    }

    void onlyTheMoversClockTicksAndOnlyTowardsADeadline()
    {
        Sitting white(Color::White, clockOf(180));
        const ClockFace &own = *white.board().clockOf(Color::White);
        QCOMPARE(own.text(), "3:00");
        QVERIFY(!own.isTicking());
        white.showWithTimeLeft(60'000);
        QVERIFY(own.isTicking());
        QVERIFY(!white.board().clockOf(Color::Black)->isTicking());
        white.showWithTimeLeft(150);
        QTRY_VERIFY(!own.isTicking());
        QVERIFY(own.text().startsWith("0:00"));
    }

    void theClocksStandAtATableThatWasAbandoned()
    {
        Sitting white(Color::White, clockOf(180));
        white.play("e4 e5");
        white.showWithTimeLeft(60'000);
        Update last = white.board().shownUpdate();
        last.table.status = Status::Finished;
        white.rig.queue().jumpTo(last);
        QVERIFY(!white.board().clockOf(Color::White)->isTicking());
    }

    void thePromptSaysWhenTheClocksStart()
    {
        Sitting white(Color::White, clockOf(180));
        QCOMPARE(white.board().prompt().text, "Your move. The clocks start when both have moved.");
        white.play("e4 e5");
        QCOMPARE(white.board().prompt().text, "Your move.");
    }

    void onlyTheKeysAndAHintBringTheCursorsButton()
    {
        Sitting white(Color::White);
        QVERIFY(!white.board().prompt().primary);
        white.click("e2");
        QVERIFY(!white.board().prompt().primary);
        white.board().showHint(white.board().hintJob({200})());
        white.board().hintedPrompt().primary.value().run();
        QVERIFY(!white.moves().isEmpty());
        white.play("a6");
        QVERIFY(!white.board().prompt().primary);
        white.press({Qt::Key_Up});
        QCOMPARE(white.board().prompt().primaryLabel(), "Pick up");
        white.click("h2");
        QVERIFY(!white.board().prompt().primary);
    }

    void aPromotionTakesTheLettersOfTheLanguageAndTheEnglishOnes()
    {
        const ScopedLanguage german(Language::German);
        for (const Qt::Key key : {Qt::Key_T, Qt::Key_R}) {
            Sitting white(Color::White, {{"fen", pawnOnSeventh}});
            white.drag("b7", "b8");
            white.press({key});
            QCOMPARE(white.moves(), "b8=R+");
        }
    }

    void steppingBackDropsThePremoveAndKeepsTheClockRunning()
    {
        Sitting white(Color::White, clockOf(180));
        Update past = white.table.updateFor(white.viewer);
        past.state["clocks"] = QJsonValue();
        white.play("e4");
        white.showWithTimeLeft(60'000);
        white.drag("d2", "d4");
        white.board().setConnected(false);
        white.rig.queue().jumpTo(past);
        QVERIFY(white.board().premoves().empty());
        QVERIFY(white.board().clockOf(Color::Black)->isTicking());
    }
};

LAN_TEST(BoardTest)

} // namespace lan::chess

#include "BoardTest.moc"
