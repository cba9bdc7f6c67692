<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AuthRoutes</name>
    <message>
        <source>This host asks for a passcode.</source>
        <translation>Dieser Host verlangt einen Zugangscode.</translation>
    </message>
    <message>
        <source>The passcode is wrong.</source>
        <translation>Der Zugangscode ist falsch.</translation>
    </message>
    <message>
        <source>The limit is %1 failed logins or passcodes a minute. Wait a minute.</source>
        <translation>Das Limit liegt bei %1 falschen Anmeldungen oder Zugangscodes pro Minute. Warte eine Minute.</translation>
    </message>
</context>
<context>
    <name>AwayNews</name>
    <message>
        <source>More happened than is listed here.</source>
        <translation>Es ist mehr passiert, als hier steht.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your cash: %1</source>
        <translation>Dein Bargeld: %1</translation>
    </message>
</context>
<context>
    <name>Battleship</name>
    <message>
        <source>a fleet has 1 to %1 ships.</source>
        <translation>eine Flotte hat 1 bis %1 Schiffe.</translation>
    </message>
    <message>
        <source>another ship has the same id.</source>
        <translation>ein anderes Schiff hat dieselbe ID.</translation>
    </message>
    <message>
        <source>the ship is longer than the grid.</source>
        <translation>das Schiff ist länger als das Spielfeld.</translation>
    </message>
    <message>
        <source>the fleet does not fit on the grid.</source>
        <translation>die Flotte passt nicht aufs Spielfeld.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>Change my fleet</source>
        <translation>Flotte ändern</translation>
    </message>
    <message>
        <source>Place a ship</source>
        <translation>Schiff setzen</translation>
    </message>
    <message>
        <source>Take a ship back</source>
        <translation>Schiff zurücknehmen</translation>
    </message>
    <message>
        <source>Place at random</source>
        <translation>Zufällig setzen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Schiffe versenken</translation>
    </message>
    <message>
        <source>Hide your fleet, then find and sink the other one.</source>
        <translation>Versteck deine Flotte, dann finde und versenke die andere.</translation>
    </message>
    <message>
        <source>The battle has begun, so the ships stay where they are.</source>
        <translation>Die Schlacht hat begonnen, die Schiffe bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>Nobody fires until both fleets are ready.</source>
        <translation>Gefeuert wird erst, wenn beide Flotten bereit sind.</translation>
    </message>
    <message>
        <source>You are already ready. Take that back to move a ship.</source>
        <translation>Du bist schon bereit. Nimm das zurück, um ein Schiff zu versetzen.</translation>
    </message>
    <message>
        <source>You are not ready yet.</source>
        <translation>Du bist noch nicht bereit.</translation>
    </message>
    <message>
        <source>The fleet has no such ship.</source>
        <translation>Dieses Schiff gehört nicht zur Flotte.</translation>
    </message>
    <message>
        <source>That ship is not placed.</source>
        <translation>Dieses Schiff ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>The whole ship must lie on the grid.</source>
        <translation>Das ganze Schiff muss auf dem Spielfeld liegen.</translation>
    </message>
    <message>
        <source>Ships may touch, but not overlap.</source>
        <translation>Schiffe dürfen sich berühren, aber nicht überlappen.</translation>
    </message>
    <message>
        <source>Place all your ships first.</source>
        <translation>Setze zuerst alle deine Schiffe.</translation>
    </message>
    <message>
        <source>That square is not on the grid.</source>
        <translation>Dieses Feld liegt außerhalb des Spielfelds.</translation>
    </message>
    <message>
        <source>You have already fired at that square.</source>
        <translation>Auf dieses Feld hast du schon gefeuert.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist bereit.</translation>
    </message>
    <message>
        <source>%1 is moving ships again.</source>
        <translation>%1 versetzt wieder Schiffe.</translation>
    </message>
    <message>
        <source>%1 fires first.</source>
        <translation>%1 feuert zuerst.</translation>
    </message>
    <message>
        <source>%1 fired at %2: a miss.</source>
        <translation>%1 feuert auf %2: Wasser.</translation>
    </message>
    <message>
        <source>%1 fired at %2: a hit!</source>
        <translation>%1 feuert auf %2: Treffer!</translation>
    </message>
    <message>
        <source>%1 lost the %2.</source>
        <translation>%1 verliert ein Schiff: %2.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Flugzeugträger</translation>
    </message>
    <message>
        <source>Battleship</source>
        <comment>the ship</comment>
        <translation>Schlachtschiff</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Kreuzer</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>U-Boot</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Zerstörer</translation>
    </message>
    <message>
        <source>Frigate</source>
        <translation>Fregatte</translation>
    </message>
    <message>
        <source>Patrol Boat</source>
        <translation>Schnellboot</translation>
    </message>
    <message>
        <source>No ship that was left could lie on %1, while the chance of a hit on %2 was about %3.</source>
        <translation>Auf %1 konnte kein verbliebenes Schiff liegen, auf %2 lag die Trefferchance dagegen bei etwa %3.</translation>
    </message>
    <message>
        <source>The chance of a hit was about %1 on %2, and only %3 on %4.</source>
        <translation>Die Trefferchance lag auf %2 bei etwa %1, auf %4 nur bei %3.</translation>
    </message>
</context>
<context>
    <name>BattleshipBoard</name>
    <message>
        <source>Your fleet</source>
        <translation>Deine Flotte</translation>
    </message>
    <message>
        <source>%1 is taking aim.</source>
        <translation>%1 zielt.</translation>
    </message>
    <message>
        <source>Your turn: fire at a square of the other sea.</source>
        <translation>Du bist am Zug: Feuere auf ein Feld im anderen Meer.</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Auf %1 feuern</translation>
    </message>
    <message>
        <source>The fleets are being placed.</source>
        <translation>Die Flotten werden aufgestellt.</translation>
    </message>
    <message>
        <source>Waiting for %1 to get ready.</source>
        <translation>Warten, bis %1 bereit ist.</translation>
    </message>
    <message>
        <source>Change my fleet</source>
        <translation>Flotte ändern</translation>
    </message>
    <message>
        <source>%1: R or a right click turns it.</source>
        <translation>%1: Drehen mit R oder Rechtsklick.</translation>
    </message>
    <message>
        <source>Put it here</source>
        <translation>Hier setzen</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Place at random</source>
        <translation>Zufällig setzen</translation>
    </message>
    <message>
        <source>Place the rest at random</source>
        <translation>Rest zufällig setzen</translation>
    </message>
    <message>
        <source>Drag a ship to move it, or click it to turn it.</source>
        <translation>Zieh ein Schiff zum Versetzen oder klicke es zum Drehen an.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>There is no room to turn this ship.</source>
        <translation>Zum Drehen fehlt diesem Schiff der Platz.</translation>
    </message>
    <message>
        <source>That is outside your sea. Drop the ship on the grid.</source>
        <translation>Das liegt außerhalb deines Meers. Setz das Schiff auf das Gitter.</translation>
    </message>
    <message>
        <source>Another ship is in the way: %1. Ships may touch, but not overlap.</source>
        <translation>Ein anderes Schiff ist im Weg: %1. Schiffe dürfen sich berühren, aber nicht überlappen.</translation>
    </message>
    <message>
        <source>Drag your ships onto your sea. Click one there to turn it.</source>
        <translation>Zieh deine Schiffe auf dein Meer. Ein Klick dreht sie dort.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>held</source>
        <translation>aufgenommen</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>not fired at</source>
        <translation>nicht beschossen</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>versenkt</translation>
    </message>
    <message>
        <source>not placed</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>hits %1 of %2</source>
        <translation>Treffer: %1 von %2</translation>
    </message>
    <message>
        <source>Still to sink</source>
        <translation>Noch zu versenken</translation>
    </message>
    <message>
        <source>Your hits on ships afloat</source>
        <translation>Deine Treffer auf nicht versenkten Schiffen</translation>
    </message>
    <message>
        <source>This is your sea. Drag your ships onto it to hide them. The other player cannot see them.</source>
        <translation>Das ist dein Meer. Zieh deine Schiffe hinein, um sie zu verstecken. Dein Gegner sieht sie nicht.</translation>
    </message>
    <message>
        <source>Your ships are hidden. Once the battle begins they cannot move, so press Ready when you like their places.</source>
        <translation>Deine Schiffe sind versteckt. Im Gefecht bleiben sie, wo sie sind. Drücke „Bereit“, wenn dir ihre Plätze gefallen.</translation>
    </message>
    <message>
        <source>The other fleet hides in this sea. Click a square to fire at it. Sink every ship to win.</source>
        <translation>In diesem Meer versteckt sich die andere Flotte. Klicke auf ein Feld, um zu schießen. Versenke alle Schiffe, und du gewinnst.</translation>
    </message>
    <message>
        <source>A miss: there is only water here. The mark stays, so you know where you have looked.</source>
        <translation>Daneben: Hier ist nur Wasser. Die Markierung bleibt, damit du weißt, wo du schon gesucht hast.</translation>
    </message>
    <message>
        <source>A hit! Ships lie in a straight line, so try the squares above, below and beside it.</source>
        <translation>Treffer! Schiffe liegen in einer geraden Linie. Versuche die Felder darüber, darunter und daneben.</translation>
    </message>
    <message>
        <source>Sunk! A ship goes down when all its squares are hit. Now look for the next one.</source>
        <translation>Versenkt! Ein Schiff geht unter, wenn alle seine Felder getroffen sind. Suche jetzt das nächste.</translation>
    </message>
    <message>
        <source>One of your ships was hit. If all your ships sink, you lose.</source>
        <translation>Eines deiner Schiffe wurde getroffen. Wenn alle deine Schiffe sinken, verlierst du.</translation>
    </message>
</context>
<context>
    <name>BattleshipHints</name>
    <message>
        <source>Place the %1 from %2 to %3.</source>
        <translation>%1: Setze das Schiff von %2 bis %3.</translation>
    </message>
    <message>
        <source>Take the %1 back to the harbour.</source>
        <translation>%1: Hol das Schiff zurück in den Hafen.</translation>
    </message>
    <message>
        <source>Place your ships at random.</source>
        <translation>Setze deine Schiffe zufällig.</translation>
    </message>
    <message>
        <source>Go to battle with this fleet.</source>
        <translation>Zieh mit dieser Flotte in die Schlacht.</translation>
    </message>
    <message>
        <source>Arrange your fleet anew.</source>
        <translation>Stell deine Flotte neu auf.</translation>
    </message>
    <message>
        <source>Fire at %1.</source>
        <translation>Feuere auf %1.</translation>
    </message>
</context>
<context>
    <name>BattleshipLook</name>
    <message>
        <source>Ship squares not yet hit</source>
        <translation>Nicht getroffene Schiffsfelder</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Offiziell</translation>
    </message>
    <message>
        <source>Five ships on a sea of 10 by 10.</source>
        <translation>Fünf Schiffe auf 10 mal 10 Feldern.</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Gefecht</translation>
    </message>
    <message>
        <source>Three ships on a sea of 7 by 7: over in a few minutes.</source>
        <translation>Drei Schiffe auf 7 mal 7 Feldern: in wenigen Minuten vorbei.</translation>
    </message>
    <message>
        <source>Armada</source>
        <translation>Armada</translation>
    </message>
    <message>
        <source>Seven ships on a sea of 12 by 12.</source>
        <translation>Sieben Schiffe auf 12 mal 12 Feldern.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Erster Schuss</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <translation>Ausgelost</translation>
    </message>
    <message>
        <source>First seat</source>
        <translation>Erster Platz</translation>
    </message>
    <message>
        <source>Turn a ship</source>
        <translation>Ein Schiff drehen</translation>
    </message>
    <message>
        <source>Send a ship back to the harbour</source>
        <translation>Ein Schiff in den Hafen zurückschicken</translation>
    </message>
    <message>
        <source>Let go of a ship</source>
        <translation>Ein Schiff loslassen</translation>
    </message>
    <message>
        <source>Shuffle the fleet</source>
        <translation>Die Flotte zufällig aufstellen</translation>
    </message>
</context>
<context>
    <name>BattleshipPlates</name>
    <message>
        <source>Your harbour</source>
        <translation>Dein Hafen</translation>
    </message>
    <message>
        <source>%1 of %2 afloat</source>
        <translation>%1 von %2 übrig</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>%1 of %2 placed</source>
        <translation>%1 von %2 gesetzt</translation>
    </message>
    <message>
        <source>To turn a ship, click it on your sea, or press R or right-click while you hold it.</source>
        <translation>Schiff drehen: Klick es auf deinem Meer an. Hältst du es gerade, nimm R oder Rechtsklick.</translation>
    </message>
</context>
<context>
    <name>BoardScene</name>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>Bankrott</translation>
    </message>
    <message>
        <source>No rent</source>
        <translation>Keine Miete</translation>
    </message>
</context>
<context>
    <name>BoardTexts</name>
    <message>
        <source>pawn</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>Move the pawn from %1 to %2, and make it a %3.</source>
        <translation>Bauer von %1 nach %2, Umwandlung in %3.</translation>
    </message>
    <message>
        <source>Castle: move the king from %1 to %2.</source>
        <translation>Rochade: König von %1 nach %2.</translation>
    </message>
    <message>
        <source>Move the %1 from %2 to %3.</source>
        <translation>%1 von %2 nach %3.</translation>
    </message>
    <message>
        <source>White wins by checkmate</source>
        <translation>Weiß gewinnt durch Matt</translation>
    </message>
    <message>
        <source>Black wins by checkmate</source>
        <translation>Schwarz gewinnt durch Matt</translation>
    </message>
    <message>
        <source>Black resigned</source>
        <translation>Schwarz gibt auf</translation>
    </message>
    <message>
        <source>White resigned</source>
        <translation>Weiß gibt auf</translation>
    </message>
    <message>
        <source>White wins on time</source>
        <translation>Weiß gewinnt auf Zeit</translation>
    </message>
    <message>
        <source>Black wins on time</source>
        <translation>Schwarz gewinnt auf Zeit</translation>
    </message>
    <message>
        <source>Black left the game</source>
        <translation>Schwarz ist gegangen</translation>
    </message>
    <message>
        <source>White left the game</source>
        <translation>Weiß ist gegangen</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>Draw by repetition</source>
        <translation>Remis durch Wiederholung</translation>
    </message>
    <message>
        <source>Draw by the fifty-move rule</source>
        <translation>Remis nach der 50-Züge-Regel</translation>
    </message>
    <message>
        <source>Neither side can mate</source>
        <translation>Keine Seite kann mattsetzen</translation>
    </message>
    <message>
        <source>Draw agreed</source>
        <translation>Remis vereinbart</translation>
    </message>
    <message>
        <source>Given up, but no mate is possible</source>
        <translation>Aufgegeben, aber kein Matt ist möglich</translation>
    </message>
    <message>
        <source>Time ran out, but no mate is possible</source>
        <translation>Zeit abgelaufen, aber kein Matt möglich</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>weißer Bauer</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>weißer Springer</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>weißer Läufer</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>weißer Turm</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>weiße Dame</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>weißer König</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>schwarzer Bauer</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>schwarzer Springer</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>schwarzer Läufer</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>schwarzer Turm</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>schwarze Dame</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>schwarzer König</translation>
    </message>
</context>
<context>
    <name>BotTournament</name>
    <message>
        <source>%1 takes %2 players.</source>
        <translation>%1 ist für %2 Spieler.</translation>
    </message>
    <message>
        <source>%1 takes %2 to %3 players.</source>
        <translation>%1 ist für %2 bis %3 Spieler.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>CardPainter</name>
    <message>
        <source>Chance</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Community Chest</source>
        <translation>Gemeinschaft</translation>
    </message>
    <message>
        <source>Rent, %1 owned</source>
        <translation>Miete, %1 im Besitz</translation>
    </message>
    <message>
        <source>%1× dice</source>
        <translation>%1× Wurf</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>Whole group</source>
        <translation>Ganze Gruppe</translation>
    </message>
    <message>
        <source>Hotel</source>
        <translation>Hotel</translation>
    </message>
    <message>
        <source>1 house</source>
        <translation>1 Haus</translation>
    </message>
    <message numerus="yes">
        <source>%n houses</source>
        <translation>
            <numerusform>%n Haus</numerusform>
            <numerusform>%n Häuser</numerusform>
        </translation>
    </message>
    <message>
        <source>A house costs</source>
        <translation>Ein Haus kostet</translation>
    </message>
    <message>
        <source>Mortgaged for</source>
        <translation>Belastet mit</translation>
    </message>
    <message>
        <source>Mortgage value</source>
        <translation>Hypothekenwert</translation>
    </message>
    <message>
        <source>Price %1</source>
        <translation>Preis %1</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>There is no game &quot;%1&quot;. The games are: %2.</source>
        <translation>Es gibt kein Spiel „%1“. Zur Wahl stehen: %2.</translation>
    </message>
</context>
<context>
    <name>CenterPanel</name>
    <message>
        <source>See the offer</source>
        <translation>Zum Angebot</translation>
    </message>
    <message>
        <source>Go to the auction</source>
        <translation>Zur Auktion</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Build and mortgage</source>
        <translation>Bauen und beleihen</translation>
    </message>
    <message>
        <source>Deeds</source>
        <translation>Besitz</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Handeln</translation>
    </message>
    <message>
        <source>Back to decide</source>
        <translation>Zur Entscheidung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Withdraw offer</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Houses %1 · Hotels %2</source>
        <translation>Häuser %1 · Hotels %2</translation>
    </message>
</context>
<context>
    <name>Checkers</name>
    <message>
        <source>Jump from %1 to %2</source>
        <translation>Von %1 nach %2 springen</translation>
    </message>
    <message>
        <source>Move from %1 to %2</source>
        <translation>Von %1 nach %2 ziehen</translation>
    </message>
    <message>
        <source>Checkers</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>Jump your opponent&apos;s pieces, crown your own, and leave no move.</source>
        <translation>Schlag die Steine des Gegners, hol dir Damen und lass ihm keinen Zug.</translation>
    </message>
    <message>
        <source>Play is on the dark squares of the board.</source>
        <translation>Gespielt wird auf den dunklen Feldern.</translation>
    </message>
    <message>
        <source>You have no piece on that square.</source>
        <translation>Auf diesem Feld hast du keinen Stein.</translation>
    </message>
    <message>
        <source>The piece that jumped must jump again.</source>
        <translation>Der Stein, der gesprungen ist, muss weiterspringen.</translation>
    </message>
    <message>
        <source>You must capture when you can.</source>
        <translation>Wenn du schlagen kannst, musst du schlagen.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>Dieses Feld ist besetzt.</translation>
    </message>
    <message>
        <source>Only a king may go backward.</source>
        <translation>Nur eine Dame darf rückwärts ziehen.</translation>
    </message>
    <message>
        <source>A piece goes one square diagonally, or jumps an opponent.</source>
        <translation>Ein Stein zieht ein Feld diagonal oder überspringt einen Gegner.</translation>
    </message>
    <message>
        <source>A position needs the side to move and both sides&apos; squares, as in B:W21-32:B1-12.</source>
        <translation>Eine Stellung braucht die Seite am Zug und die Felder beider Seiten, etwa B:W21-32:B1-12.</translation>
    </message>
    <message>
        <source>The position names a square that is not from 1 to 32.</source>
        <translation>Die Stellung nennt ein Feld außerhalb von 1 bis 32.</translation>
    </message>
    <message>
        <source>The position has two pieces on one square.</source>
        <translation>Die Stellung hat zwei Steine auf einem Feld.</translation>
    </message>
    <message>
        <source>The position gives a side more than twelve pieces.</source>
        <translation>Die Stellung gibt einer Seite mehr als zwölf Steine.</translation>
    </message>
    <message>
        <source>The position has no pieces.</source>
        <translation>Die Stellung hat keine Steine.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>„%1“ ist kein Zug.</translation>
    </message>
    <message>
        <source>The move %1 is illegal: the squares go from 1 to 32.</source>
        <translation>Der Zug %1 ist nicht erlaubt: Die Felder gehen von 1 bis 32.</translation>
    </message>
    <message>
        <source>The move %1 is illegal: the game is over.</source>
        <translation>Der Zug %1 ist nicht erlaubt: Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>The move %1 is illegal: a capture must be made.</source>
        <translation>Der Zug %1 ist nicht erlaubt: Es muss geschlagen werden.</translation>
    </message>
    <message>
        <source>The move %1 is illegal: the piece must jump again.</source>
        <translation>Der Zug %1 ist nicht erlaubt: Der Stein muss weiterspringen.</translation>
    </message>
    <message>
        <source>The move %1 is illegal.</source>
        <translation>Der Zug %1 ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: later moves do not tell which route it took.</source>
        <translation>Der Zug %1 ist mehrdeutig: Auch spätere Züge verraten seinen Weg nicht.</translation>
    </message>
    <message>
        <source>The last piece is captured.</source>
        <translation>Der letzte Stein ist geschlagen.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Kein Zug ist mehr möglich.</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>Dieselbe Stellung kam dreimal vor.</translation>
    </message>
    <message>
        <source>Forty moves each passed without a capture or a man&apos;s move.</source>
        <translation>Je vierzig Züge lang zogen nur Damen, ohne zu schlagen.</translation>
    </message>
    <message>
        <source>Both players agreed.</source>
        <translation>Beide haben sich geeinigt.</translation>
    </message>
    <message>
        <source>%1 jumped from %2 to %3.</source>
        <translation>%1 springt von %2 nach %3.</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3.</source>
        <translation>%1 zieht von %2 nach %3.</translation>
    </message>
    <message>
        <source>%1 has a king on %2.</source>
        <translation>%1 hat eine Dame auf %2.</translation>
    </message>
    <message>
        <source>The capture by %1 stopped on %2.</source>
        <translation>Der Schlagzug von %1 endet auf %2.</translation>
    </message>
</context>
<context>
    <name>CheckersBoard</name>
    <message>
        <source>%1 must capture.</source>
        <translation>%1 muss schlagen.</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>Jump again with the same piece.</source>
        <translation>Spring mit demselben Stein weiter.</translation>
    </message>
    <message>
        <source>Your turn: you must capture.</source>
        <translation>Du bist am Zug und musst schlagen.</translation>
    </message>
    <message>
        <source>Your turn: move a piece.</source>
        <translation>Du bist am Zug: Zieh einen Stein.</translation>
    </message>
    <message>
        <source>Moves left until the forty-move draw: %1.</source>
        <translation>Züge bis zum Remis nach der 40-Züge-Regel: %1.</translation>
    </message>
    <message>
        <source>That piece cannot move.</source>
        <translation>Dieser Stein kann nicht ziehen.</translation>
    </message>
    <message>
        <source>Every piece is captured</source>
        <translation>Alle Steine sind geschlagen</translation>
    </message>
    <message>
        <source>No move is left</source>
        <translation>Kein Zug mehr möglich</translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Durch Aufgabe</translation>
    </message>
    <message>
        <source>By repetition</source>
        <translation>Durch Wiederholung</translation>
    </message>
    <message>
        <source>By the forty-move rule</source>
        <translation>Nach der 40-Züge-Regel</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Durch Einigung</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>1 piece</source>
        <translation>1 Stein</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces</source>
        <translation>
            <numerusform>%n Stein</numerusform>
            <numerusform>%n Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n crowned</source>
        <translation>
            <numerusform>%1, %n Dame</numerusform>
            <numerusform>%1, %n Damen</numerusform>
        </translation>
    </message>
    <message>
        <source>Jump from %1 to %2.</source>
        <translation>Spring von %1 nach %2.</translation>
    </message>
    <message>
        <source>Move from %1 to %2.</source>
        <translation>Zieh von %1 nach %2.</translation>
    </message>
    <message>
        <source>, then to </source>
        <translation>, dann nach </translation>
    </message>
    <message>
        <source>Light square beside %1.</source>
        <translation>Helles Feld neben %1.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>your king</source>
        <translation>deine Dame</translation>
    </message>
    <message>
        <source>your man</source>
        <translation>dein Stein</translation>
    </message>
    <message>
        <source>king of %1</source>
        <translation>Dame von %1</translation>
    </message>
    <message>
        <source>man of %1</source>
        <translation>Stein von %1</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>aufgenommen</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Your men</source>
        <translation>Deine Steine</translation>
    </message>
    <message>
        <source>Your kings</source>
        <translation>Deine Damen</translation>
    </message>
    <message>
        <source>Opposing men</source>
        <translation>Gegnerische Steine</translation>
    </message>
    <message>
        <source>Opposing kings</source>
        <translation>Gegnerische Damen</translation>
    </message>
    <message>
        <source>Must capture</source>
        <translation>Schlagzwang</translation>
    </message>
    <message>
        <source>These are the other player&apos;s pieces. You win when they are all taken, or none of them can move.</source>
        <translation>Das sind die Steine deines Gegners. Du gewinnst, wenn alle geschlagen sind oder keiner mehr ziehen kann.</translation>
    </message>
    <message>
        <source>A piece moves one dark square forward, on a slant. Click it, then click where it should go.</source>
        <translation>Ein Stein zieht ein dunkles Feld schräg nach vorn. Klicke ihn an und dann sein Ziel.</translation>
    </message>
    <message>
        <source>Jump over the other player&apos;s piece to take it. When you can jump, you must.</source>
        <translation>Springe über einen Stein des Gegners, um ihn zu schlagen. Wenn du springen kannst, musst du es tun.</translation>
    </message>
    <message>
        <source>The same piece can jump again, so your turn goes on. Keep jumping!</source>
        <translation>Derselbe Stein kann noch einmal springen, also bleibst du dran. Spring weiter!</translation>
    </message>
    <message>
        <source>A piece that reaches the far row gets a crown and becomes a king.</source>
        <translation>Ein Stein, der die letzte Reihe erreicht, bekommt eine Krone und wird zur Dame.</translation>
    </message>
    <message>
        <source>This is your king. It can move and jump backwards as well as forwards.</source>
        <translation>Das ist deine Dame. Sie darf vorwärts und rückwärts ziehen und springen.</translation>
    </message>
</context>
<context>
    <name>CheckersExplanation</name>
    <message>
        <source>This lets %1 force a win, beginning with %2.</source>
        <translation>Jetzt kann %1 den Sieg erzwingen, beginnend mit %2.</translation>
    </message>
    <message>
        <source>With best play, %1 would have won the game.</source>
        <translation>Bei bestem Spiel hätte %1 die Partie gewonnen.</translation>
    </message>
    <message>
        <source>This misses %1, which wins a piece.</source>
        <translation>Das verpasst %1, was einen Stein gewinnt.</translation>
    </message>
    <message>
        <source>This misses %1, which wins %2 pieces.</source>
        <translation>Das verpasst %1, was %2 Steine gewinnt.</translation>
    </message>
    <message>
        <source>This lets %1 get a king, beginning with %2.</source>
        <translation>Jetzt kommt %1 zu einer Dame, beginnend mit %2.</translation>
    </message>
    <message>
        <source>%1 would have kept the advantage.</source>
        <translation>%1 hätte den Vorteil gehalten.</translation>
    </message>
    <message>
        <source>%1 would have held the position.</source>
        <translation>%1 hätte die Stellung gehalten.</translation>
    </message>
    <message>
        <source>%1 would have given better chances.</source>
        <translation>%1 hätte bessere Chancen geboten.</translation>
    </message>
    <message>
        <source>This loses a piece after %1.</source>
        <translation>Das verliert nach %1 einen Stein.</translation>
    </message>
    <message>
        <source>This loses %1 pieces after %2.</source>
        <translation>Das verliert %1 Steine, nach %2.</translation>
    </message>
    <message>
        <source>This gives up two pieces for one after %1.</source>
        <translation>Das gibt nach %1 zwei Steine für einen her.</translation>
    </message>
    <message>
        <source>This gives up %1 pieces for %2 after %3.</source>
        <translation>Das gibt %1 Steine für %2 her, nach %3.</translation>
    </message>
</context>
<context>
    <name>CheckersLook</name>
    <message>
        <source>Pieces, with a king as one and a half</source>
        <translation>Steine, eine Dame zählt anderthalb</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Offiziell</translation>
    </message>
    <message>
        <source>English draughts: twelve men each, and capturing is a must.</source>
        <translation>Englische Dame: je zwölf Steine, mit Schlagzwang.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Eight men each, for a shorter game.</source>
        <translation>Je acht Steine, für ein kürzeres Spiel.</translation>
    </message>
</context>
<context>
    <name>Chess</name>
    <message>
        <source>Chess</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>The royal game, with clocks if you like. Trap the other king.</source>
        <translation>Das königliche Spiel, auf Wunsch mit Uhr. Setz den anderen König matt.</translation>
    </message>
    <message>
        <source>The variant &quot;%1&quot; is not ordinary chess.</source>
        <translation>Die Variante „%1“ ist kein normales Schach.</translation>
    </message>
    <message>
        <source>a square is a1 to h8, such as e2.</source>
        <translation>die Felder heißen a1 bis h8, etwa e2.</translation>
    </message>
    <message>
        <source>A move needs &quot;from&quot; and &quot;to&quot;, or &quot;san&quot;.</source>
        <translation>Ein Zug braucht „from“ und „to“ oder „san“.</translation>
    </message>
    <message>
        <source>That is not a move in algebraic notation.</source>
        <translation>Das ist kein Zug in algebraischer Notation.</translation>
    </message>
    <message>
        <source>More than one move fits. Name the piece&apos;s square too.</source>
        <translation>Mehrere Züge passen. Nenne auch das Feld der Figur.</translation>
    </message>
    <message>
        <source>You have no piece on that square.</source>
        <translation>Auf diesem Feld hast du keine Figur.</translation>
    </message>
    <message>
        <source>That move is not legal.</source>
        <translation>Dieser Zug ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>That move is not legal: your king is in check.</source>
        <translation>Dieser Zug ist nicht erlaubt: Dein König steht im Schach.</translation>
    </message>
    <message>
        <source>The pawn must become a queen, rook, bishop or knight.</source>
        <translation>Der Bauer muss zu Dame, Turm, Läufer oder Springer werden.</translation>
    </message>
    <message>
        <source>A FEN starts with eight ranks of eight squares, in the letters PNBRQK.</source>
        <translation>Eine FEN beginnt mit acht Reihen zu acht Feldern, in den Buchstaben PNBRQK.</translation>
    </message>
    <message>
        <source>The side to move must be w or b.</source>
        <translation>Die Seite am Zug muss w oder b sein.</translation>
    </message>
    <message>
        <source>The en passant square must be - or one that a pawn has just passed.</source>
        <translation>Das En-passant-Feld muss - sein oder eines, das ein Bauer gerade übersprungen hat.</translation>
    </message>
    <message>
        <source>A FEN ends with two whole numbers.</source>
        <translation>Eine FEN endet mit zwei ganzen Zahlen.</translation>
    </message>
    <message>
        <source>Each side needs exactly one king.</source>
        <translation>Jede Seite braucht genau einen König.</translation>
    </message>
    <message>
        <source>A pawn stands on the first or last rank.</source>
        <translation>Ein Bauer steht auf der ersten oder letzten Reihe.</translation>
    </message>
    <message>
        <source>A side has more pieces than a game can give it.</source>
        <translation>Eine Seite hat mehr Figuren, als im Spiel möglich sind.</translation>
    </message>
    <message>
        <source>A king is in a check that no legal move leads to.</source>
        <translation>Ein König steht in einem Schach, zu dem kein erlaubter Zug führt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>„%1“ ist kein Zug.</translation>
    </message>
    <message>
        <source>%1 is illegal in this position.</source>
        <translation>%1 ist in dieser Stellung nicht erlaubt.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: more than one move fits.</source>
        <translation>%1 ist mehrdeutig: Mehrere Züge passen.</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Schachmatt.</translation>
    </message>
    <message>
        <source>Resignation.</source>
        <translation>Aufgabe.</translation>
    </message>
    <message>
        <source>The flag has fallen.</source>
        <translation>Die Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation>Patt.</translation>
    </message>
    <message>
        <source>The same position for the third time.</source>
        <translation>Zum dritten Mal dieselbe Stellung.</translation>
    </message>
    <message>
        <source>Fifty moves without a capture or a pawn&apos;s move.</source>
        <translation>Fünfzig Züge ohne Schlagen oder Bauernzug.</translation>
    </message>
    <message>
        <source>Neither side can mate.</source>
        <translation>Keine Seite kann mattsetzen.</translation>
    </message>
    <message>
        <source>Both have agreed.</source>
        <translation>Beide haben sich geeinigt.</translation>
    </message>
    <message>
        <source>The flag has fallen, but the other side cannot mate.</source>
        <translation>Die Zeit ist abgelaufen, aber die andere Seite kann nicht mattsetzen.</translation>
    </message>
    <message>
        <source>A player has left for good.</source>
        <translation>Jemand hat das Spiel endgültig verlassen.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 spielt %2.</translation>
    </message>
    <message>
        <source>moves of Chess960 need a FEN.</source>
        <translation>Züge in Schach960 brauchen eine FEN.</translation>
    </message>
    <message>
        <source>The castling rights must be -, or name rooks that can castle, by KQkq or by their files.</source>
        <translation>Die Rochaderechte müssen - sein oder Türme nennen, die rochieren können, mit KQkq oder mit ihren Linien.</translation>
    </message>
    <message>
        <source>Castling rights that the position cannot have are dropped.</source>
        <translation>Rochaderechte, die in der Stellung unmöglich sind, werden weggelassen.</translation>
    </message>
    <message>
        <source>An en passant square that no pawn has just passed is dropped.</source>
        <translation>Ein En-passant-Feld, das kein Bauer gerade überquert hat, wird weggelassen.</translation>
    </message>
    <message>
        <source>One side has given up, but the other cannot mate.</source>
        <translation>Eine Seite hat aufgegeben, aber die andere kann nicht mattsetzen.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: R is a rook in English and a king in French and Spanish, and both are legal. Add the tag [Language &quot;en&quot;], &quot;fr&quot; or &quot;es&quot;.</source>
        <translation>%1 ist mehrdeutig: R ist im Englischen ein Turm und im Französischen und Spanischen ein König, und beides ist erlaubt. Ergänze das Tag [Language &quot;en&quot;], &quot;fr&quot; oder &quot;es&quot;.</translation>
    </message>
</context>
<context>
    <name>ChessBoard</name>
    <message>
        <source>Choose what your pawn becomes.</source>
        <translation>Wähle, was aus deinem Bauern wird.</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>Umwandeln</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Your move: you are in check.</source>
        <translation>Du bist am Zug und stehst im Schach.</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>Du bist am Zug.</translation>
    </message>
    <message>
        <source>%1 to move. Your premove follows; Esc cancels it.</source>
        <translation>%1 ist am Zug. Dein Vorauszug folgt; Esc verwirft ihn.</translation>
    </message>
    <message>
        <source>%1 is in check.</source>
        <translation>%1 steht im Schach.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>%1, material +%2</source>
        <translation>%1, Material +%2</translation>
    </message>
    <message>
        <source>The clocks start when both have moved.</source>
        <translation>Die Uhren starten, sobald beide gezogen haben.</translation>
    </message>
    <message>
        <source>%1 to move. Your %2 premoves follow; Esc cancels them.</source>
        <translation>%1 ist am Zug. Deine %2 Vorauszüge folgen; Esc verwirft sie.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>aufgenommen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>You play White.</source>
        <translation>Du spielst Weiß.</translation>
    </message>
    <message>
        <source>You play Black.</source>
        <translation>Du spielst Schwarz.</translation>
    </message>
    <message>
        <source>Your pieces</source>
        <translation>Deine Figuren</translation>
    </message>
    <message>
        <source>Opposing pieces</source>
        <translation>Gegnerische Figuren</translation>
    </message>
    <message>
        <source>Your clock</source>
        <translation>Deine Uhr</translation>
    </message>
    <message>
        <source>This is the other king. Attack it so that it cannot escape: that is checkmate, and you win. A king moves one square in any direction.</source>
        <translation>Das ist der andere König. Greife ihn so an, dass er nicht entkommt: Das ist Schachmatt, und du gewinnst. Ein König zieht ein Feld in jede Richtung.</translation>
    </message>
    <message>
        <source>Check! Your king is attacked. Move it away, put a piece in between, or take the attacker.</source>
        <translation>Schach! Dein König wird angegriffen. Zieh ihn weg, stell eine Figur dazwischen oder schlage den Angreifer.</translation>
    </message>
    <message>
        <source>Click a piece to see where it can go. A pawn walks one square forward, or two from its start. It takes on a slant.</source>
        <translation>Klicke auf eine Figur, um ihre Züge zu sehen. Ein Bauer geht ein Feld vor, vom Start aus auch zwei. Er schlägt schräg.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far row becomes another piece. The queen is the strongest.</source>
        <translation>Ein Bauer, der die letzte Reihe erreicht, wird zu einer anderen Figur. Die Dame ist die stärkste.</translation>
    </message>
    <message>
        <source>You can take a piece: move yours to its square. First look whether yours can be taken back.</source>
        <translation>Du kannst eine Figur schlagen: Zieh deine auf ihr Feld. Schau vorher, ob deine dann geschlagen werden kann.</translation>
    </message>
    <message>
        <source>You can castle: your king and a rook move in one turn, to shelter the king. Move the king to the other ring.</source>
        <translation>Du kannst rochieren: König und Turm ziehen zugleich, um den König zu schützen. Zieh den König auf den anderen Ring.</translation>
    </message>
    <message>
        <source>A bishop slides on a slant, a rook slides straight, and the queen does both. They cannot jump over pieces.</source>
        <translation>Ein Läufer zieht schräg, ein Turm gerade, und die Dame kann beides. Über Figuren springen können sie nicht.</translation>
    </message>
    <message>
        <source>The knight moves in an L: two squares one way and one to the side. It may jump over pieces.</source>
        <translation>Der Springer zieht ein L: zwei Felder geradeaus und eins zur Seite. Er darf über Figuren springen.</translation>
    </message>
</context>
<context>
    <name>ChessExplanation</name>
    <message>
        <source>This is stalemate, and %1 would have played on for a win.</source>
        <translation>Das ist Patt, und %1 hätte weiter auf Sieg gespielt.</translation>
    </message>
    <message>
        <source>This misses checkmate with %1.</source>
        <translation>Das verpasst das Matt mit %1.</translation>
    </message>
    <message>
        <source>This misses mate in %1, beginning with %2.</source>
        <translation>Das verpasst ein Matt in %1, beginnend mit %2.</translation>
    </message>
    <message>
        <source>This draws the game, and %1 would have played on for a win.</source>
        <translation>Damit ist die Partie remis, und %1 hätte weiter auf Sieg gespielt.</translation>
    </message>
    <message>
        <source>%1 would have kept the advantage.</source>
        <translation>%1 hätte den Vorteil gehalten.</translation>
    </message>
    <message>
        <source>%1 would have held the position.</source>
        <translation>%1 hätte die Stellung gehalten.</translation>
    </message>
    <message>
        <source>%1 would have given better chances.</source>
        <translation>%1 hätte bessere Chancen geboten.</translation>
    </message>
    <message>
        <source>This allows checkmate with %1.</source>
        <translation>Das lässt das Matt mit %1 zu.</translation>
    </message>
    <message>
        <source>This allows mate in %1, beginning with %2.</source>
        <translation>Das lässt ein Matt in %1 zu, beginnend mit %2.</translation>
    </message>
    <message>
        <source>This allows the fork %1, which wins material.</source>
        <translation>Das lässt die Gabel %1 zu, die Material gewinnt.</translation>
    </message>
    <message>
        <source>This loses a pawn after %1.</source>
        <translation>Das verliert nach %1 einen Bauern.</translation>
    </message>
    <message>
        <source>This loses material after %1.</source>
        <translation>Das verliert nach %1 Material.</translation>
    </message>
    <message>
        <source>This misses the fork %1, which wins material.</source>
        <translation>Das verpasst die Gabel %1, die Material gewinnt.</translation>
    </message>
    <message>
        <source>This misses %1, which wins material.</source>
        <translation>Das verpasst %1, was Material gewinnt.</translation>
    </message>
    <message>
        <source>This loses the pawn on %1 to %2.</source>
        <translation>Das verliert den Bauern auf %1 durch %2.</translation>
    </message>
    <message>
        <source>This loses the knight on %1 to %2.</source>
        <translation>Das verliert den Springer auf %1 durch %2.</translation>
    </message>
    <message>
        <source>This loses the bishop on %1 to %2.</source>
        <translation>Das verliert den Läufer auf %1 durch %2.</translation>
    </message>
    <message>
        <source>This loses the rook on %1 to %2.</source>
        <translation>Das verliert den Turm auf %1 durch %2.</translation>
    </message>
    <message>
        <source>This loses the queen on %1 to %2.</source>
        <translation>Das verliert die Dame auf %1 durch %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the pawn on %2.</source>
        <translation>Das verpasst %1, was den Bauern auf %2 gewinnt.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the knight on %2.</source>
        <translation>Das verpasst %1, was den Springer auf %2 gewinnt.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the bishop on %2.</source>
        <translation>Das verpasst %1, was den Läufer auf %2 gewinnt.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the rook on %2.</source>
        <translation>Das verpasst %1, was den Turm auf %2 gewinnt.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the queen on %2.</source>
        <translation>Das verpasst %1, was die Dame auf %2 gewinnt.</translation>
    </message>
</context>
<context>
    <name>ChessHandler</name>
    <message>
        <source>A message must be a string.</source>
        <translation>Eine Nachricht muss eine Zeichenkette sein.</translation>
    </message>
</context>
<context>
    <name>ChessLook</name>
    <message>
        <source>Material, in pawns</source>
        <translation>Material, in Bauern</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Offiziell</translation>
    </message>
    <message>
        <source>The Laws of Chess, without a clock.</source>
        <translation>Die offiziellen Schachregeln, ohne Uhr.</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Schnellschach</translation>
    </message>
    <message>
        <source>15 minutes each, and 10 seconds more for every move.</source>
        <translation>Je 15 Minuten, dazu 10 Sekunden pro Zug.</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>3 minutes each, and 2 seconds more for every move.</source>
        <translation>Je 3 Minuten, dazu 2 Sekunden pro Zug.</translation>
    </message>
    <message>
        <source>Promote to a queen, rook, bishop or knight</source>
        <translation>In Dame, Turm, Läufer oder Springer umwandeln</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Schach960</translation>
    </message>
    <message>
        <source>The pieces behind the pawns are shuffled. To castle, put the king on its rook.</source>
        <translation>Die Figuren hinter den Bauern werden gemischt. Zum Rochieren setze den König auf seinen Turm.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
</context>
<context>
    <name>ChessRooms</name>
    <message>
        <source>That table is not for Chess.</source>
        <translation>An diesem Tisch wird nicht Schach gespielt.</translation>
    </message>
    <message>
        <source>The room has had its two players.</source>
        <translation>Der Raum hatte schon seine zwei Spieler.</translation>
    </message>
    <message>
        <source>&quot;roomId&quot; must be a UUID.</source>
        <translation>„roomId“ muss eine UUID sein.</translation>
    </message>
</context>
<context>
    <name>ChoicePanel</name>
    <message>
        <source>Too expensive</source>
        <translation>Zu teuer</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Choose a career.</source>
        <translation>Wähle einen Beruf.</translation>
    </message>
    <message>
        <source>%1 is choosing a career.</source>
        <translation>%1 wählt einen Beruf.</translation>
    </message>
    <message>
        <source>Choose a salary.</source>
        <translation>Wähle ein Gehalt.</translation>
    </message>
    <message>
        <source>%1 is choosing a salary.</source>
        <translation>%1 wählt ein Gehalt.</translation>
    </message>
    <message>
        <source>Choose a house.</source>
        <translation>Wähle ein Haus.</translation>
    </message>
    <message>
        <source>%1 is choosing a house.</source>
        <translation>%1 wählt ein Haus.</translation>
    </message>
    <message>
        <source>Where will you retire? Choose a signpost.</source>
        <translation>Wo setzt du dich zur Ruhe? Wähle einen Wegweiser.</translation>
    </message>
    <message>
        <source>%1 is choosing where to retire.</source>
        <translation>%1 wählt einen Ruhesitz.</translation>
    </message>
    <message>
        <source>Which way? Choose a signpost.</source>
        <translation>Wohin? Wähle einen Wegweiser.</translation>
    </message>
    <message>
        <source>%1 is choosing a road.</source>
        <translation>%1 wählt einen Weg.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>A file of PGN or PDN.</source>
        <translation>Eine PGN- oder PDN-Datei.</translation>
    </message>
    <message>
        <source>%1% read</source>
        <translation>%1&#xa0;% gelesen</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Gibt JSON aus.</translation>
    </message>
    <message>
        <source>How long to listen for answers.</source>
        <translation>Wie lange auf Antworten gewartet wird.</translation>
    </message>
    <message>
        <source>This host has no account &quot;%1&quot;.</source>
        <translation>Auf diesem Host gibt es kein Konto „%1“.</translation>
    </message>
    <message>
        <source>A saved game.</source>
        <translation>Ein gespeichertes Spiel.</translation>
    </message>
    <message>
        <source>Where games are kept.</source>
        <translation>Wo die Spiele gespeichert werden.</translation>
    </message>
    <message>
        <source>The account that becomes the table&apos;s host.</source>
        <translation>Das Konto, das Gastgeber des Tisches wird.</translation>
    </message>
    <message>
        <source>Hosts games without a window.</source>
        <translation>Hostet Spiele ohne Fenster.</translation>
    </message>
    <message>
        <source>Lists the hosts on the LAN.</source>
        <translation>Listet die Hosts im LAN auf.</translation>
    </message>
    <message>
        <source>Lets bots play each other.</source>
        <translation>Lässt Bots gegeneinander spielen.</translation>
    </message>
    <message>
        <source>Counts the lines of play from a position.</source>
        <translation>Zählt die Zugfolgen ab einer Stellung.</translation>
    </message>
    <message>
        <source>Gives Connect Four positions&apos; exact scores.</source>
        <translation>Bewertet Stellungen in Vier gewinnt exakt.</translation>
    </message>
    <message>
        <source>Prints PGN or PDN in clean export form.</source>
        <translation>Gibt PGN oder PDN im sauberen Exportformat aus.</translation>
    </message>
    <message>
        <source>Adds a saved game to those of serve.</source>
        <translation>Fügt den Spielen von serve ein gespeichertes hinzu.</translation>
    </message>
    <message>
        <source>Runs the Chess bot as a UCI engine.</source>
        <translation>Startet den Schach-Bot als UCI-Engine.</translation>
    </message>
    <message>
        <source>Usage: lan-games-cli COMMAND [options]</source>
        <translation>Aufruf: lan-games-cli BEFEHL [Optionen]</translation>
    </message>
    <message>
        <source>Each command has --help.</source>
        <translation>Jeder Befehl kennt --help.</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;.</source>
        <translation>Unbekannter Befehl „%1“.</translation>
    </message>
    <message>
        <source>--engine and --elo need an engine among the --players.</source>
        <translation>--engine und --elo brauchen eine Engine unter den --players.</translation>
    </message>
    <message>
        <source>A game&apos;s key, such as connect-four.</source>
        <translation>Die Kennung eines Spiels, etwa connect-four.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Wie viele Spiele gespielt werden.</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>Derselbe Startwert ergibt dieselben Spiele.</translation>
    </message>
    <message>
        <source>Stops a game as unfinished.</source>
        <translation>Bricht ein Spiel danach als nicht beendet ab.</translation>
    </message>
    <message>
        <source>The engine&apos;s program, instead of one that is found.</source>
        <translation>Das Engine-Programm, statt eines automatisch gefundenen.</translation>
    </message>
    <message>
        <source>The engine&apos;s strength.</source>
        <translation>Die Spielstärke der Engine.</translation>
    </message>
    <message>
        <source>--players is missing, such as --players hard,easy.</source>
        <translation>--players fehlt, etwa --players hard,easy.</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Spiel %1 von %2</translation>
    </message>
    <message>
        <source>chess or checkers.</source>
        <translation>chess oder checkers.</translation>
    </message>
    <message>
        <source>How many turns deep to count.</source>
        <translation>Wie viele Halbzüge tief gezählt wird.</translation>
    </message>
    <message>
        <source>Starts from this position.</source>
        <translation>Beginnt mit dieser Stellung.</translation>
    </message>
    <message>
        <source>%1 has no perft.</source>
        <translation>Für %1 gibt es kein perft.</translation>
    </message>
    <message>
        <source>DEPTH must be a whole number from 0 to %1.</source>
        <translation>DEPTH muss eine ganze Zahl von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>The address to listen on, instead of all.</source>
        <translation>Nimmt Verbindungen nur an dieser Adresse an, statt an allen.</translation>
    </message>
    <message>
        <source>The TCP port; 0 takes any. Without it: 3000, or the next that is free.</source>
        <translation>Der TCP-Port; 0 nimmt einen beliebigen. Ohne Angabe: 3000 oder der nächste freie.</translation>
    </message>
    <message>
        <source>The name that seekers see.</source>
        <translation>Der Name, den andere bei der Suche sehen.</translation>
    </message>
    <message>
        <source>The pause before a bot&apos;s action.</source>
        <translation>Die Pause vor der Aktion eines Bots.</translation>
    </message>
    <message>
        <source>How long to wait for a player who is away.</source>
        <translation>Wie lange auf Abwesende gewartet wird.</translation>
    </message>
    <message>
        <source>Messages a second per connection; 0 lifts every rate limit.</source>
        <translation>Nachrichten pro Sekunde und Verbindung; 0 hebt alle Ratenlimits auf.</translation>
    </message>
    <message>
        <source>Lets pages from this web origin use the host. May be repeated.</source>
        <translation>Erlaubt Seiten dieses Web-Ursprungs, den Host zu nutzen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Asks new players for this passcode.</source>
        <translation>Fragt neue Spieler nach diesem Zugangscode.</translation>
    </message>
    <message>
        <source>--listen must be an IP address, not &quot;%1&quot;.</source>
        <translation>--listen muss eine IP-Adresse sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>Move %1 is no column from 1 to 7.</source>
        <translation>Zug %1 ist keine Spalte von 1 bis 7.</translation>
    </message>
    <message>
        <source>Move %1 is in a full column.</source>
        <translation>Zug %1 geht in eine volle Spalte.</translation>
    </message>
    <message>
        <source>Move %1 ends the game.</source>
        <translation>Zug %1 beendet das Spiel.</translation>
    </message>
    <message>
        <source>Only connect-four can be solved.</source>
        <translation>Nur connect-four lässt sich lösen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Leave out comments, variations and marks.</source>
        <translation>Kommentare, Varianten und Bewertungszeichen weglassen.</translation>
    </message>
    <message>
        <source>--settings must be a JSON object, such as {&quot;maxRounds&quot;: 20}.</source>
        <translation>--settings muss ein JSON-Objekt sein, etwa {&quot;maxRounds&quot;: 20}.</translation>
    </message>
    <message>
        <source>House rules, as a table&apos;s settings.</source>
        <translation>Hausregeln, wie die Einstellungen eines Tisches.</translation>
    </message>
    <message>
        <source>Judges the decisions in a file&apos;s games.</source>
        <translation>Bewertet die Entscheidungen in den Partien einer Datei.</translation>
    </message>
    <message>
        <source>One for each seat, between commas: random, easy, medium, hard, 1 to 10, or engine.</source>
        <translation>Eine für jeden Platz, durch Kommas getrennt: random, easy, medium, hard, 1 bis 10 oder engine.</translation>
    </message>
    <message>
        <source>A player is random, easy, medium, hard, 1 to 10, or engine, not &quot;%1&quot;.</source>
        <translation>Ein Spieler ist random, easy, medium, hard, 1 bis 10 oder engine, nicht „%1“.</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Partie %1: %2</translation>
    </message>
    <message>
        <source>Game %1: %2% reviewed</source>
        <translation>Partie %1: %2 % analysiert</translation>
    </message>
    <message>
        <source>PGN, PDN or a saved game.</source>
        <translation>PGN, PDN oder ein gespeichertes Spiel.</translation>
    </message>
    <message>
        <source>A UCI engine that judges Chess.</source>
        <translation>Eine UCI-Engine, die Schach bewertet.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1 Standard: %2.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 must be from 0 to %2 seconds, not &quot;%3&quot;.</source>
        <translation>--%1 muss zwischen 0 und %2 Sekunden liegen, nicht bei „%3“.</translation>
    </message>
    <message>
        <source>See lan-games-cli %1 --help.</source>
        <translation>Siehe lan-games-cli %1 --help.</translation>
    </message>
</context>
<context>
    <name>CommonMessages</name>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht am Zug.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>Unknown action &quot;%1&quot;.</source>
        <translation>Unbekannte Aktion „%1“.</translation>
    </message>
    <message>
        <source>Only the host skips a turn, when a player is away.</source>
        <translation>Nur der Host überspringt einen Zug, wenn jemand abwesend ist.</translation>
    </message>
    <message>
        <source>The game&apos;s state is impossible.</source>
        <translation>Dieser Spielstand ist unmöglich.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not work: %2</source>
        <translation>„%1“ geht so nicht: %2</translation>
    </message>
    <message>
        <source>it needs 1 to %1 characters, on one line.</source>
        <translation>es braucht 1 bis %1 Zeichen in einer Zeile.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 gibt auf.</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>Unentschieden.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 teilen sich den Sieg!</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value that is impossible in this position.</source>
        <translation>„%1“ hat einen Wert, der in diesem Spielstand unmöglich ist.</translation>
    </message>
</context>
<context>
    <name>ConnectFour</name>
    <message>
        <source>Connect Four</source>
        <translation>Vier gewinnt</translation>
    </message>
    <message>
        <source>Drop discs into the frame and be the first to line up four.</source>
        <translation>Wirf Steine ins Gitter und bring zuerst vier in eine Reihe.</translation>
    </message>
    <message>
        <source>so long a line does not fit on the board.</source>
        <translation>eine so lange Reihe passt nicht aufs Brett.</translation>
    </message>
    <message>
        <source>That column is not on the board.</source>
        <translation>Diese Spalte gibt es auf dem Brett nicht.</translation>
    </message>
    <message>
        <source>That column is full.</source>
        <translation>Diese Spalte ist voll.</translation>
    </message>
    <message>
        <source>%1 dropped a disc in column %2.</source>
        <translation>%1 wirft einen Stein in Spalte %2.</translation>
    </message>
    <message>
        <source>Drop in column %1</source>
        <translation>In Spalte %1 werfen</translation>
    </message>
</context>
<context>
    <name>ConnectFourBoard</name>
    <message>
        <source>%1 is choosing a column.</source>
        <translation>%1 wählt eine Spalte.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn: drop a disc, and line up %n.</source>
        <translation>
            <numerusform>Du bist am Zug: Wirf einen Stein ein und bring %n in eine Reihe.</numerusform>
            <numerusform>Du bist am Zug: Wirf einen Stein ein und bring %n in eine Reihe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop in column %1</source>
        <translation>In Spalte %1 werfen</translation>
    </message>
    <message>
        <source>Open lines: %1</source>
        <translation>Offene Reihen: %1</translation>
    </message>
    <message>
        <source>Drop a disc in column %1.</source>
        <translation>Wirf einen Stein in Spalte %1.</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>von dir</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>The discs, from the bottom up.</source>
        <translation>Die Steine, von unten nach oben.</translation>
    </message>
    <message>
        <source>Get %1 of your discs in a line to win: across, up or slanting.</source>
        <translation>Du gewinnst mit %1 deiner Steine in einer Reihe: quer, hoch oder schräg.</translation>
    </message>
    <message>
        <source>Click a column to drop a disc. It falls to the lowest free hole.</source>
        <translation>Klicke auf eine Spalte, um einen Stein einzuwerfen. Er fällt ins unterste freie Loch.</translation>
    </message>
    <message>
        <source>You need only one more disc for a line. Drop it here to win!</source>
        <translation>Dir fehlt nur noch ein Stein zur Reihe. Wirf ihn hier ein, und du gewinnst!</translation>
    </message>
    <message>
        <source>Watch out! The other player needs only one more disc. Drop yours there first.</source>
        <translation>Achtung! Deinem Gegner fehlt nur noch ein Stein. Wirf deinen zuerst dort ein.</translation>
    </message>
    <message>
        <source>Careful with this column: the other player would win by dropping a disc on top of yours.</source>
        <translation>Vorsicht bei dieser Spalte: Dein Gegner würde mit einem Stein auf deinem gewinnen.</translation>
    </message>
    <message>
        <source>Discs pile up. A disc in this column lands on top of yours.</source>
        <translation>Steine stapeln sich. Ein Stein in dieser Spalte landet auf deinem.</translation>
    </message>
</context>
<context>
    <name>ConnectFourLook</name>
    <message>
        <source>Lines still open</source>
        <translation>Noch offene Reihen</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Offiziell</translation>
    </message>
    <message>
        <source>Seven columns, six rows, four in a line.</source>
        <translation>Sieben Spalten, sechs Zeilen, vier in einer Reihe.</translation>
    </message>
    <message>
        <source>Roomy</source>
        <translation>Geräumig</translation>
    </message>
    <message>
        <source>Nine columns and seven rows, for a longer game.</source>
        <translation>Neun Spalten und sieben Zeilen, für ein längeres Spiel.</translation>
    </message>
    <message>
        <source>Five in a line</source>
        <translation>Fünf gewinnt</translation>
    </message>
    <message>
        <source>Ten columns and eight rows; four are not enough.</source>
        <translation>Zehn Spalten und acht Zeilen; vier reichen nicht.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Discs in a line to win</source>
        <translation>Steine in Reihe zum Sieg</translation>
    </message>
    <message>
        <source>Drop a disc in that column; 0 is column 10</source>
        <translation>In diese Spalte werfen; 0 ist Spalte 10</translation>
    </message>
</context>
<context>
    <name>ConnectFourReviewer</name>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Column %1 would have won at once.</source>
        <translation>Spalte %1 hätte sofort gewonnen.</translation>
    </message>
    <message>
        <source>This lets %1 win in column %2.</source>
        <translation>Jetzt kann %1 in Spalte %2 gewinnen.</translation>
    </message>
    <message>
        <source>This lets %1 make two threats at once, in column %2.</source>
        <translation>Jetzt kann %1 in Spalte %2 zwei Drohungen zugleich aufstellen.</translation>
    </message>
    <message>
        <source>Column %1 would have won, with two threats at once.</source>
        <translation>Spalte %1 hätte gewonnen, mit zwei Drohungen zugleich.</translation>
    </message>
    <message>
        <source>With best play column %2 wins, but now %1 can force a win.</source>
        <translation>Bei bestem Spiel gewinnt Spalte %2, aber jetzt kann %1 den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>Now %1 can force a win, and column %2 would have kept the game open.</source>
        <translation>Jetzt kann %1 den Sieg erzwingen, und Spalte %2 hätte das Spiel offen gehalten.</translation>
    </message>
    <message>
        <source>With best play, column %1 would have won.</source>
        <translation>Bei bestem Spiel hätte Spalte %1 gewonnen.</translation>
    </message>
    <message>
        <source>Column %1 would have given better chances.</source>
        <translation>Spalte %1 hätte bessere Chancen geboten.</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>No job yet</source>
        <translation>Noch kein Beruf</translation>
    </message>
    <message>
        <source>%1 · %2 a payday</source>
        <translation>%1 · %2 pro Zahltag</translation>
    </message>
    <message>
        <source>Children: %1</source>
        <translation>Kinder: %1</translation>
    </message>
    <message>
        <source>Married</source>
        <translation>Verheiratet</translation>
    </message>
    <message>
        <source>Tiles: %1, worth %2</source>
        <translation>Chips: %1, Wert %2</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Chips: %1</translation>
    </message>
    <message>
        <source>A car and high hopes</source>
        <translation>Ein Auto und große Pläne</translation>
    </message>
    <message>
        <source>Car insured</source>
        <translation>Auto versichert</translation>
    </message>
    <message>
        <source>Car not insured</source>
        <translation>Auto unversichert</translation>
    </message>
    <message>
        <source>Insure car %1</source>
        <translation>Autopolice %1</translation>
    </message>
    <message>
        <source>Life insured</source>
        <translation>Leben versichert</translation>
    </message>
    <message>
        <source>Life not insured</source>
        <translation>Leben unversichert</translation>
    </message>
    <message>
        <source>Insure life %1</source>
        <translation>Lebenspolice %1</translation>
    </message>
    <message>
        <source>Stock %1</source>
        <translation>Aktie %1</translation>
    </message>
    <message>
        <source>Stock on %1</source>
        <translation>Aktie Nr.&#xa0;%1</translation>
    </message>
    <message>
        <source>No stock</source>
        <translation>Keine Aktie</translation>
    </message>
    <message>
        <source>Pick a number. It pays you %1 whenever anybody spins it.</source>
        <translation>Wähle eine Zahl. Sie bringt dir %1, sooft jemand sie dreht.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Gesamt %1</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>in Rente</translation>
    </message>
    <message>
        <source>tiles %1</source>
        <translation>Chips %1</translation>
    </message>
    <message>
        <source>stock %1</source>
        <translation>Aktie %1</translation>
    </message>
    <message>
        <source>pay %1</source>
        <translation>Gehalt %1</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Another LAN Games is using the folder %1.</source>
        <translation>Ein anderes LAN Games benutzt den Ordner %1.</translation>
    </message>
    <message>
        <source>%1 Saved games can be replayed and exported, but nothing can be played until LAN Games is started again.</source>
        <translation>%1 Gespeicherte Spiele lassen sich ansehen und exportieren, aber spielen kannst du erst nach einem Neustart von LAN Games.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>%1 was written by a newer LAN Games (format %2). Update to open it.</source>
        <translation>%1 stammt aus einer neueren Version von LAN Games (Format %2). Aktualisiere, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>The host could not write to its disk when it started, so nothing was changed. Start it again once it can.</source>
        <translation>Der Host konnte beim Start nicht auf seine Festplatte schreiben, daher wurde nichts geändert. Starte ihn neu, sobald das wieder geht.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to: the disk is full.</source>
        <translation>Der Ordner %1 ist nicht beschreibbar: Die Festplatte ist voll.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation>Der Ordner %1 ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is, because it cannot be recovered now. %2</source>
        <translation>%1 ist beschädigt und bleibt unverändert, da die Wiederherstellung gerade nicht möglich ist. %2</translation>
    </message>
    <message>
        <source>Recovered: %1 and %2.</source>
        <translation>Wiederhergestellt: %1 und %2.</translation>
    </message>
    <message>
        <source>1 table</source>
        <translation>1 Tisch</translation>
    </message>
    <message numerus="yes">
        <source>%n tables</source>
        <translation>
            <numerusform>%n Tisch</numerusform>
            <numerusform>%n Tische</numerusform>
        </translation>
    </message>
    <message>
        <source>1 account</source>
        <translation>1 Konto</translation>
    </message>
    <message numerus="yes">
        <source>%n accounts</source>
        <translation>
            <numerusform>%n Konto</numerusform>
            <numerusform>%n Konten</numerusform>
        </translation>
    </message>
    <message>
        <source>Tables that lack moves: %1.</source>
        <translation>Tische mit fehlenden Zügen: %1.</translation>
    </message>
    <message>
        <source>Tables that were lost: %1.</source>
        <translation>Verlorene Tische: %1.</translation>
    </message>
    <message>
        <source>Guests will see this host as a new one.</source>
        <translation>Gäste sehen diesen Host als einen neuen.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. %1 The old file is kept as %2.</source>
        <translation>Die Datei mit den gespeicherten Spielen war beschädigt. %1 Die alte Datei bleibt als %2 erhalten.</translation>
    </message>
    <message>
        <source>What could be read was recovered.</source>
        <translation>Was lesbar war, wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>The host&apos;s disk is full, so nothing was changed. Try again once there is room.</source>
        <translation>Die Festplatte des Hosts ist voll, daher wurde nichts geändert. Versuch es wieder, sobald Platz ist.</translation>
    </message>
    <message>
        <source>The host&apos;s disk cannot be written to, so nothing was changed. Try again once it can.</source>
        <translation>Die Festplatte des Hosts ist nicht beschreibbar, daher wurde nichts geändert. Versuch es wieder, sobald das behoben ist.</translation>
    </message>
    <message>
        <source>Another program has locked the host&apos;s file of saved games, so nothing was changed. Try again once it has let go.</source>
        <translation>Ein anderes Programm hat die Spielstanddatei des Hosts gesperrt, daher wurde nichts geändert. Versuch es wieder, sobald sie frei ist.</translation>
    </message>
    <message>
        <source>The host&apos;s file of saved games is damaged. What can be read is recovered when the host is started again.</source>
        <translation>Die Datei mit den gespeicherten Spielen des Hosts ist beschädigt. Was lesbar ist, wird bei seinem nächsten Start wiederhergestellt.</translation>
    </message>
    <message>
        <source>The host cannot use its file of saved games: %1.</source>
        <translation>Der Host kann seine Spielstanddatei nicht verwenden: %1.</translation>
    </message>
    <message>
        <source>Games cannot be stored: Qt&apos;s SQLite plugin is missing.</source>
        <translation>Spiele können nicht gespeichert werden: Qts SQLite-Plugin fehlt.</translation>
    </message>
</context>
<context>
    <name>DecisionPanel</name>
    <message>
        <source>You can build</source>
        <translation>Du kannst bauen</translation>
    </message>
    <message>
        <source>For sale</source>
        <translation>Zu verkaufen</translation>
    </message>
    <message>
        <source>%1 is deciding whether to buy.</source>
        <translation>%1 überlegt noch.</translation>
    </message>
    <message>
        <source>You would have %1 left.</source>
        <translation>Dir blieben noch %1.</translation>
    </message>
    <message>
        <source>You are %1 short. A mortgage may raise it.</source>
        <translation>Dir fehlen %1. Eine Hypothek könnte helfen.</translation>
    </message>
    <message>
        <source>You own %1 of the %2 in this group.</source>
        <translation>Du besitzt %1 von %2 in dieser Gruppe.</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Auction it</source>
        <translation>Versteigern</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Verzichten</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>gepasst</translation>
    </message>
    <message>
        <source>Auction</source>
        <translation>Auktion</translation>
    </message>
    <message>
        <source>No bid yet</source>
        <translation>Noch kein Gebot</translation>
    </message>
    <message>
        <source>Your bid is the highest</source>
        <translation>Dein Gebot ist das höchste</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>%1 bieten</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>You are in jail</source>
        <translation>Du bist im Gefängnis</translation>
    </message>
    <message>
        <source>Doubles set you free. This is try %1 of %2; if the last one fails, you pay %3 and move.</source>
        <translation>Ein Pasch befreit dich. Versuch %1 von %2; misslingt der letzte, zahlst du %3 und ziehst.</translation>
    </message>
    <message>
        <source>Roll for doubles</source>
        <translation>Pasch versuchen</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>%1 zahlen</translation>
    </message>
    <message>
        <source>Use a jail card</source>
        <translation>Freikarte nutzen</translation>
    </message>
    <message>
        <source>the bank</source>
        <translation>der Bank</translation>
    </message>
    <message>
        <source>the other players</source>
        <translation>den anderen</translation>
    </message>
    <message>
        <source>You owe %1 to %2</source>
        <translation>Du schuldest %2 %1</translation>
    </message>
    <message>
        <source>%1 owes %2 to %3</source>
        <translation>%1 schuldet %3 %2</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>%1 fehlen</translation>
    </message>
    <message>
        <source>There is nothing left to sell or mortgage.</source>
        <translation>Du kannst nichts mehr verkaufen oder beleihen.</translation>
    </message>
    <message>
        <source>Selling and mortgaging can raise up to %1. The debt is paid as soon as the cash is there.</source>
        <translation>Verkäufe und Hypotheken bringen bis zu %1. Gezahlt wird, sobald das Geld da ist.</translation>
    </message>
    <message>
        <source>Selling and mortgaging can raise only %1. Nothing but a trade can help.</source>
        <translation>Verkäufe und Hypotheken bringen nur %1. Da hilft nur noch ein Handel.</translation>
    </message>
    <message>
        <source>Go bankrupt</source>
        <translation>Bankrott erklären</translation>
    </message>
    <message>
        <source>Give up everything and leave the game?</source>
        <translation>Alles abgeben und ausscheiden?</translation>
    </message>
    <message>
        <source>Yes, go bankrupt</source>
        <translation>Ja, bankrott</translation>
    </message>
    <message>
        <source>No, play on</source>
        <translation>Nein, weiter</translation>
    </message>
    <message>
        <source>Raise it for me</source>
        <translation>Geld beschaffen</translation>
    </message>
    <message>
        <source>Let me choose</source>
        <translation>Selbst wählen</translation>
    </message>
    <message>
        <source>Go bankrupt…</source>
        <translation>Bankrott…</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>The win is shared</source>
        <translation>Geteilter Sieg</translation>
    </message>
    <message>
        <source>Net worth at the end</source>
        <translation>Vermögen am Ende</translation>
    </message>
    <message>
        <source>bankrupt</source>
        <translation>bankrott</translation>
    </message>
    <message>
        <source>Bid at least %1.</source>
        <translation>Biete mindestens %1.</translation>
    </message>
    <message>
        <source>That is %1 more than you have.</source>
        <translation>Das sind %1 mehr, als du hast.</translation>
    </message>
    <message>
        <source>Until then you collect no rent.</source>
        <translation>Bis dahin bekommst du keine Miete.</translation>
    </message>
</context>
<context>
    <name>Decoder</name>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>%1 must be a string.</source>
        <translation>%1 muss eine Zeichenkette sein.</translation>
    </message>
    <message>
        <source>%1 must be an object.</source>
        <translation>%1 muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>%1 must be a player at this table.</source>
        <translation>%1 muss ein Spieler an diesem Tisch sein.</translation>
    </message>
    <message>
        <source>%1 is not a known field.</source>
        <translation>%1 ist kein bekanntes Feld.</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>The message</source>
        <translation>Die Nachricht</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>The rows of %1 must be equally long.</source>
        <translation>%1 muss gleich lange Zeilen haben.</translation>
    </message>
    <message>
        <source>%1 must be an array.</source>
        <translation>%1 muss ein Array sein.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must have %n entries.</source>
        <translation>
            <numerusform>%1 muss %n Eintrag haben.</numerusform>
            <numerusform>%1 muss %n Einträge haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has an unknown type.</source>
        <translation>%1 hat einen unbekannten Typ.</translation>
    </message>
</context>
<context>
    <name>DrawMessages</name>
    <message>
        <source>A draw is on offer already.</source>
        <translation>Es liegt schon ein Remisangebot vor.</translation>
    </message>
    <message>
        <source>You were not offered a draw.</source>
        <translation>Dir wurde kein Remis angeboten.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 bietet Remis an.</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 lehnt das Remis ab.</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Remis anbieten</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Remis annehmen</translation>
    </message>
    <message>
        <source>Decline the draw</source>
        <translation>Remis ablehnen</translation>
    </message>
</context>
<context>
    <name>Endpoint</name>
    <message>
        <source>Type the host&apos;s address, such as 192.168.1.5.</source>
        <translation>Gib die Adresse des Hosts ein, etwa 192.168.1.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address. It should look like 192.168.1.5 or kitchen-pc:3001.</source>
        <translation>„%1“ ist keine Adresse. Sie sollte aussehen wie 192.168.1.5 oder kuechen-pc:3001.</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535, not &quot;%1&quot;.</source>
        <translation>Der Port muss eine Zahl von 1 bis 65535 sein, nicht „%1“.</translation>
    </message>
</context>
<context>
    <name>EngineProcess</name>
    <message>
        <source>The engine &quot;%1&quot; wrote too much.</source>
        <translation>Die Engine „%1“ hat zu viel ausgegeben.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; could not be started.</source>
        <translation>Die Engine „%1“ ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; ended without a move.</source>
        <translation>Die Engine „%1“ hat sich ohne Zug beendet.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; did not answer in time.</source>
        <translation>Die Engine „%1“ hat nicht rechtzeitig geantwortet.</translation>
    </message>
</context>
<context>
    <name>EventQueue</name>
    <message>
        <source>%1 messages are waiting for the host&apos;s disk already.</source>
        <translation>Es warten schon %1 Nachrichten auf die Festplatte des Hosts.</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>There is no game in this text.</source>
        <translation>Dieser Text enthält kein Spiel.</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation>Weitere Warnungen: %1.</translation>
    </message>
</context>
<context>
    <name>GamePace</name>
    <message>
        <source>%1 has no last round.</source>
        <translation>%1 hat keine letzte Runde.</translation>
    </message>
    <message>
        <source>This is already the last round.</source>
        <translation>Das ist schon die letzte Runde.</translation>
    </message>
    <message>
        <source>The game is not waiting for another person.</source>
        <translation>Das Spiel wartet auf niemand anderen.</translation>
    </message>
    <message>
        <source>Someone has just nudged them. Give them a moment.</source>
        <translation>Es wurde gerade schon angestupst. Warte einen Moment.</translation>
    </message>
</context>
<context>
    <name>GameScanner</name>
    <message>
        <source>A variation opens with ( and is never closed.</source>
        <translation>Eine Variante beginnt mit ( und wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This %1 closes nothing.</source>
        <translation>Das Zeichen %1 schließt hier nichts.</translation>
    </message>
    <message>
        <source>A tag must look like [Name &quot;value&quot;].</source>
        <translation>Ein Tag muss so aussehen: [Name &quot;Wert&quot;].</translation>
    </message>
    <message>
        <source>The game has more than %1 tags.</source>
        <translation>Das Spiel hat mehr als %1 Tags.</translation>
    </message>
    <message>
        <source>A comment opens with { and is never closed.</source>
        <translation>Ein Kommentar beginnt mit { und wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A mark is $ and a number up to %1.</source>
        <translation>Ein Bewertungszeichen ist $ und eine Zahl bis %1.</translation>
    </message>
    <message>
        <source>Variations are nested more than %1 deep.</source>
        <translation>Varianten sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>A variation has no move of its own.</source>
        <translation>Eine Variante hat keinen eigenen Zug.</translation>
    </message>
    <message>
        <source>The game begins with move %1, but has no position.</source>
        <translation>Die Partie beginnt mit Zug %1, hat aber keine Stellung.</translation>
    </message>
    <message>
        <source>The game has more than %L1 moves and annotations.</source>
        <translation>Die Partie hat mehr als %L1 Züge und Anmerkungen.</translation>
    </message>
</context>
<context>
    <name>HandOverSteps</name>
    <message>
        <source>That hand-over has been called off, or was never offered.</source>
        <translation>Diese Übergabe wurde abgesagt oder nie angeboten.</translation>
    </message>
    <message>
        <source>A room can be moved only from the computer that hosts it.</source>
        <translation>Ein Raum lässt sich nur an dem Computer übergeben, der ihn hostet.</translation>
    </message>
    <message>
        <source>The room has gone on to its next game.</source>
        <translation>Der Raum ist schon beim nächsten Spiel.</translation>
    </message>
    <message>
        <source>%1 uses another program, which cannot follow the room.</source>
        <translation>%1 nutzt ein anderes Programm, das dem Raum nicht folgen kann.</translation>
    </message>
    <message>
        <source>Only a guest who is here, with LAN Games on another computer, can take over.</source>
        <translation>Übernehmen kann nur ein anwesender Gast mit LAN Games auf einem anderen Computer.</translation>
    </message>
    <message>
        <source>The new host&apos;s address is not usable.</source>
        <translation>Die Adresse des neuen Hosts ist unbrauchbar.</translation>
    </message>
    <message>
        <source>Guests still play at this table.</source>
        <translation>An diesem Tisch spielen noch Gäste.</translation>
    </message>
    <message>
        <source>The room is already on this host.</source>
        <translation>Der Raum ist schon bei diesem Host.</translation>
    </message>
</context>
<context>
    <name>HighScores</name>
    <message>
        <source>This game</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>With Hint or Undo</source>
        <translation>Mit Tipp oder Rückgängig</translation>
    </message>
</context>
<context>
    <name>HintMessages</name>
    <message>
        <source>Resign.</source>
        <translation>Gib auf.</translation>
    </message>
    <message>
        <source>Let your turn pass.</source>
        <translation>Setze aus.</translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation>Beende deinen Zug.</translation>
    </message>
    <message>
        <source>Offer a draw.</source>
        <translation>Biete Remis an.</translation>
    </message>
    <message>
        <source>Accept the draw.</source>
        <translation>Nimm das Remis an.</translation>
    </message>
    <message>
        <source>Decline the draw.</source>
        <translation>Lehne das Remis ab.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Roll the dice.</source>
        <translation>Würfle.</translation>
    </message>
    <message>
        <source>Buy %1.</source>
        <translation>Kaufe %1.</translation>
    </message>
    <message>
        <source>Do not buy %1.</source>
        <translation>Kaufe %1 nicht.</translation>
    </message>
    <message>
        <source>Bid %1 for %2.</source>
        <translation>Biete %1 für %2.</translation>
    </message>
    <message>
        <source>Pass on %1.</source>
        <translation>Passe bei %1.</translation>
    </message>
    <message>
        <source>Pay the fine.</source>
        <translation>Zahle die Strafe.</translation>
    </message>
    <message>
        <source>Use your jail card.</source>
        <translation>Nutze deine Freikarte.</translation>
    </message>
    <message>
        <source>Build on %1.</source>
        <translation>Baue auf %1.</translation>
    </message>
    <message>
        <source>Sell a building on %1.</source>
        <translation>Verkaufe ein Gebäude auf %1.</translation>
    </message>
    <message>
        <source>Mortgage %1.</source>
        <translation>Nimm eine Hypothek auf %1 auf.</translation>
    </message>
    <message>
        <source>Lift the mortgage on %1.</source>
        <translation>Löse die Hypothek auf %1 ab.</translation>
    </message>
    <message>
        <source>Offer %1 to %2, for %3.</source>
        <translation>Biete %2 an: %1 gegen %3.</translation>
    </message>
    <message>
        <source>Accept the offer.</source>
        <translation>Nimm das Angebot an.</translation>
    </message>
    <message>
        <source>Reject the offer.</source>
        <translation>Lehne das Angebot ab.</translation>
    </message>
    <message>
        <source>Withdraw your offer.</source>
        <translation>Zieh dein Angebot zurück.</translation>
    </message>
    <message>
        <source>Go bankrupt.</source>
        <translation>Erkläre dich für bankrott.</translation>
    </message>
</context>
<context>
    <name>HoldingsPanel</name>
    <message>
        <source>Net worth</source>
        <translation>Vermögen</translation>
    </message>
    <message>
        <source>Can pay up to</source>
        <translation>Zahlt bis zu</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Häuser</translation>
    </message>
    <message>
        <source>Hotels</source>
        <translation>Hotels</translation>
    </message>
    <message>
        <source>Jail cards</source>
        <translation>Freikarten</translation>
    </message>
    <message>
        <source>In jail</source>
        <translation>Im Gefängnis</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>Bankrott</translation>
    </message>
    <message>
        <source>No deeds</source>
        <translation>Kein Besitz</translation>
    </message>
    <message>
        <source>The sums are rents. Faded deeds are missing from a group.</source>
        <translation>Die Beträge sind Mieten. Blasse Grundstücke fehlen zur Gruppe.</translation>
    </message>
</context>
<context>
    <name>HostTrust</name>
    <message>
        <source>A computer with another key answers in the host&apos;s place. It was sent nothing of yours.</source>
        <translation>Anstelle des Hosts antwortet ein Computer mit einem anderen Schlüssel. Von dir wurde nichts gesendet.</translation>
    </message>
</context>
<context>
    <name>ImportFile</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei überschreitet das Limit von %1&#xa0;MiB.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es ist ein Ordner.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>This invitation is damaged: %1 Ask for the whole link again.</source>
        <translation>Diese Einladung ist beschädigt: %1 Lass dir den ganzen Link noch einmal schicken.</translation>
    </message>
    <message>
        <source>An invitation begins with lan-games://.</source>
        <translation>Eine Einladung beginnt mit lan-games://.</translation>
    </message>
    <message>
        <source>it ends before the host&apos;s key.</source>
        <translation>Sie endet vor dem Schlüssel des Hosts.</translation>
    </message>
    <message>
        <source>the host&apos;s key is cut short or changed.</source>
        <translation>Der Schlüssel des Hosts ist abgeschnitten oder verändert.</translation>
    </message>
    <message>
        <source>it has no valid address of a host.</source>
        <translation>Sie enthält keine gültige Adresse eines Hosts.</translation>
    </message>
    <message>
        <source>the part that names the table is cut short or changed.</source>
        <translation>Der Teil, der den Tisch nennt, ist abgeschnitten oder verändert.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>JSON nesting is limited to %1 levels.</source>
        <translation>JSON darf höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>Broken JSON at byte %1: %2.</source>
        <translation>Fehlerhaftes JSON bei Byte %1: %2.</translation>
    </message>
    <message>
        <source>A JSON object is needed.</source>
        <translation>Ein JSON-Objekt wird erwartet.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation>Stärke %1</translation>
    </message>
    <message>
        <source>%1 has no numbered strengths. Its bots are easy, medium or hard.</source>
        <translation>%1 hat keine nummerierten Stärken. Die Bots sind leicht, mittel oder schwer.</translation>
    </message>
</context>
<context>
    <name>LevelText</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>about %1 Elo</source>
        <translation>etwa %1 Elo</translation>
    </message>
    <message>
        <source>You have no result against these bots yet.</source>
        <translation>Du hast gegen diese Bots noch kein Ergebnis.</translation>
    </message>
    <message>
        <source>Up from %1, after your win.</source>
        <translation>Höher als zuletzt (%1), nach deinem Sieg.</translation>
    </message>
    <message>
        <source>Down from %1, after your loss.</source>
        <translation>Niedriger als zuletzt (%1), nach deiner Niederlage.</translation>
    </message>
    <message>
        <source>A win or a draw with Hint or Undo does not count.</source>
        <translation>Ein Sieg oder Remis mit Tipp oder Rückgängig zählt nicht.</translation>
    </message>
    <message>
        <source>It is the most even match, going by your 1 game.</source>
        <translation>Nach deiner bisher einzigen Partie passt das am besten.</translation>
    </message>
    <message numerus="yes">
        <source>It is the most even match, going by your %n games.</source>
        <translation>
            <numerusform>Nach deiner %n Partie passt das am besten.</numerusform>
            <numerusform>Nach deinen %n Partien passt das am besten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Life</name>
    <message>
        <source>The Game of Life</source>
        <translation>Das Spiel des Lebens</translation>
    </message>
    <message>
        <source>Spin your way from first job to retirement, and see what it all adds up to.</source>
        <translation>Dreh dich vom ersten Job bis zur Rente und sieh, was am Ende herauskommt.</translation>
    </message>
    <message>
        <source>Choose a road</source>
        <translation>Weg wählen</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Karte wählen</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Buy auto insurance</source>
        <translation>Auto versichern</translation>
    </message>
    <message>
        <source>Buy life insurance</source>
        <translation>Leben versichern</translation>
    </message>
    <message>
        <source>Buy a stock</source>
        <translation>Aktie kaufen</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>it needs %1 to %2 entries.</source>
        <translation>es braucht %1 bis %2 Einträge.</translation>
    </message>
    <message>
        <source>another entry has the same id.</source>
        <translation>ein anderer Eintrag hat dieselbe ID.</translation>
    </message>
    <message>
        <source>the first square, and no other, is the career fork.</source>
        <translation>das erste Feld, und nur dieses, ist die Berufsgabelung.</translation>
    </message>
    <message>
        <source>the road ends at a retirement.</source>
        <translation>der Weg endet an einem Ruhesitz.</translation>
    </message>
    <message>
        <source>a fork leads to two different squares.</source>
        <translation>eine Gabelung führt zu zwei verschiedenen Feldern.</translation>
    </message>
    <message>
        <source>it is a dead end.</source>
        <translation>es ist eine Sackgasse.</translation>
    </message>
    <message>
        <source>only a fork leads to several squares.</source>
        <translation>nur eine Gabelung führt zu mehreren Feldern.</translation>
    </message>
    <message>
        <source>it names an unknown square.</source>
        <translation>es nennt ein unbekanntes Feld.</translation>
    </message>
    <message>
        <source>they must be the squares of &quot;next&quot;, in order.</source>
        <translation>es müssen die Felder aus „next“ sein, in derselben Reihenfolge.</translation>
    </message>
    <message>
        <source>it needs %1 careers with a degree.</source>
        <translation>es braucht %1 Berufe mit Studium.</translation>
    </message>
    <message>
        <source>it needs %1 careers without a degree.</source>
        <translation>es braucht %1 Berufe ohne Studium.</translation>
    </message>
    <message>
        <source>the road from here runs in a circle.</source>
        <translation>der Weg führt von hier im Kreis.</translation>
    </message>
    <message>
        <source>its branches must end at the two retirements.</source>
        <translation>die Abzweige müssen an den beiden Ruhesitzen enden.</translation>
    </message>
    <message>
        <source>its branches must join and then lead to another fork.</source>
        <translation>die Abzweige müssen sich treffen und dann zu einer weiteren Gabelung führen.</translation>
    </message>
    <message>
        <source>each branch needs a square of its own.</source>
        <translation>jeder Abzweig braucht ein eigenes Feld.</translation>
    </message>
    <message>
        <source>no road leads to this square.</source>
        <translation>kein Weg führt zu diesem Feld.</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>You have retired. Put your feet up until the others arrive.</source>
        <translation>Du bist im Ruhestand. Leg die Füße hoch, bis die anderen da sind.</translation>
    </message>
    <message>
        <source>You have a choice to make first.</source>
        <translation>Du musst dich zuerst entscheiden.</translation>
    </message>
    <message>
        <source>You have no such choice to make now.</source>
        <translation>Diese Wahl hast du gerade nicht.</translation>
    </message>
    <message>
        <source>That square is not a branch of this fork.</source>
        <translation>Dieses Feld ist kein Abzweig dieser Gabelung.</translation>
    </message>
    <message>
        <source>That card was not offered to you.</source>
        <translation>Diese Karte wurde dir nicht angeboten.</translation>
    </message>
    <message>
        <source>You cannot afford that.</source>
        <translation>Das kannst du dir nicht leisten.</translation>
    </message>
    <message>
        <source>You cannot buy anything between two spins.</source>
        <translation>Zwischen zweimal Drehen kannst du nichts kaufen.</translation>
    </message>
    <message>
        <source>You have that insurance already.</source>
        <translation>Diese Versicherung hast du schon.</translation>
    </message>
    <message>
        <source>You own a stock already.</source>
        <translation>Du hast schon eine Aktie.</translation>
    </message>
    <message>
        <source>A stock&apos;s number is from 1 to %1.</source>
        <translation>Aktien haben Nummern von 1 bis %1.</translation>
    </message>
    <message>
        <source>Another player owns that stock number.</source>
        <translation>Die Aktie mit dieser Nummer gehört schon jemandem.</translation>
    </message>
    <message>
        <source>Countryside Acres</source>
        <translation>Landidyll</translation>
    </message>
    <message>
        <source>Millionaire Estates</source>
        <translation>Millionärsviertel</translation>
    </message>
    <message>
        <source>Choosing %1 over %2 adds an estimated %3 to the chance of winning.</source>
        <translation>%1 statt %2 erhöht die Siegchance um geschätzt %3.</translation>
    </message>
    <message>
        <source>After tax, a salary of %1 brings an estimated %3 more than one of %2.</source>
        <translation>Nach Steuern bringt ein Gehalt von %1 geschätzt %3 mehr als eines von %2.</translation>
    </message>
    <message>
        <source>Choosing %1 over %2 is worth an estimated %3 more in the end.</source>
        <translation>%1 statt %2 bringt am Ende geschätzt %3 mehr.</translation>
    </message>
    <message>
        <source>Keeping the cash is worth an estimated %1 more than a stock now.</source>
        <translation>Das Geld zu behalten bringt geschätzt %1 mehr als jetzt eine Aktie.</translation>
    </message>
    <message>
        <source>Keeping the cash is worth an estimated %1 more than this insurance now.</source>
        <translation>Das Geld zu behalten bringt geschätzt %1 mehr als jetzt diese Versicherung.</translation>
    </message>
</context>
<context>
    <name>LifeCards</name>
    <message>
        <source>Bonus of %1 each payday</source>
        <translation>%1 Bonus pro Zahltag</translation>
    </message>
    <message>
        <source>Each payday
Tax %1</source>
        <translation>Pro Zahltag
Steuer %1</translation>
    </message>
    <message>
        <source>Costs %1
Worth %2</source>
        <translation>Preis %1
Wert %2</translation>
    </message>
    <message>
        <source>%1
from each</source>
        <translation>%1
von jedem</translation>
    </message>
    <message>
        <source>%1
to each</source>
        <translation>%1
an jeden</translation>
    </message>
    <message>
        <source>Pays when passed</source>
        <translation>Auch im Vorbeifahren</translation>
    </message>
    <message>
        <source>Tax by salary</source>
        <translation>Steuer nach Gehalt</translation>
    </message>
    <message>
        <source>Insured!</source>
        <translation>Versichert!</translation>
    </message>
    <message>
        <source>%1
if uninsured</source>
        <translation>%1
falls unversichert</translation>
    </message>
    <message>
        <source>Spin again</source>
        <translation>Noch mal drehen</translation>
    </message>
    <message>
        <source>A Life tile</source>
        <translation>Ein Lebenschip</translation>
    </message>
    <message>
        <source>Life tiles: up to %1</source>
        <translation>Lebenschips: bis zu %1</translation>
    </message>
    <message>
        <source>%1
if richest</source>
        <translation>%1
falls am reichsten</translation>
    </message>
    <message>
        <source>A Life tile at once</source>
        <translation>Sofort ein Lebenschip</translation>
    </message>
    <message numerus="yes">
        <source>%n Life tiles at once</source>
        <translation>
            <numerusform>Sofort %n Lebenschip</numerusform>
            <numerusform>Sofort %n Lebenschips</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in rent each payday</source>
        <translation>%1 Miete pro Zahltag</translation>
    </message>
    <message>
        <source>%1 whenever you spin a %2</source>
        <translation>%1, wenn du eine %2 drehst</translation>
    </message>
    <message>
        <source>%1 for each new child</source>
        <translation>%1 für jedes neue Kind</translation>
    </message>
    <message>
        <source>%1 whenever any car is damaged</source>
        <translation>%1 bei jedem Autoschaden im Spiel</translation>
    </message>
    <message>
        <source>%1 whenever anybody is hurt</source>
        <translation>%1, wenn sich jemand verletzt</translation>
    </message>
    <message>
        <source>A cash lead of %1 wins</source>
        <translation>%1 Vorsprung siegt</translation>
    </message>
</context>
<context>
    <name>LifeLog</name>
    <message>
        <source>%1 spun %2.</source>
        <translation>%1 dreht eine %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 chose: %2.</source>
        <translation>%1 wählt: %2.</translation>
    </message>
    <message>
        <source>%1 took up a career: %2.</source>
        <translation>%1 ergreift einen Beruf: %2.</translation>
    </message>
    <message>
        <source>%1 has a salary of %2.</source>
        <translation>%1 hat ein Gehalt von %2.</translation>
    </message>
    <message>
        <source>%1 bought a home for %2: %3.</source>
        <translation>%1 kauft für %2 ein Zuhause: %3.</translation>
    </message>
    <message>
        <source>%1 found no house to buy.</source>
        <translation>%1 findet kein Haus zum Kaufen.</translation>
    </message>
    <message>
        <source>Payday: %1 earned %2.</source>
        <translation>Zahltag: %1 verdient %2.</translation>
    </message>
    <message>
        <source>%1 paid off a loan of %2.</source>
        <translation>%1 zahlt einen Kredit über %2 zurück.</translation>
    </message>
    <message>
        <source>%1 paid %2 in tax.</source>
        <translation>%1 zahlt %2 Steuern.</translation>
    </message>
    <message>
        <source>%1 paid %2.</source>
        <translation>%1 zahlt %2.</translation>
    </message>
    <message>
        <source>%1 is the richest in Millionaire Estates and won %2.</source>
        <translation>%1 ist im Millionärsviertel am reichsten und gewinnt %2.</translation>
    </message>
    <message>
        <source>%1 received %2.</source>
        <translation>%1 erhält %2.</translation>
    </message>
    <message>
        <source>%1 paid %2 to %3.</source>
        <translation>%1 zahlt %2 an %3.</translation>
    </message>
    <message>
        <source>%1 got married, with %2 in gifts.</source>
        <translation>%1 heiratet und bekommt %2 geschenkt.</translation>
    </message>
    <message>
        <source>%1 is happily married already.</source>
        <translation>%1 ist schon glücklich verheiratet.</translation>
    </message>
    <message>
        <source>%1 welcomed twins, with %2 in gifts.</source>
        <translation>%1 bekommt Zwillinge und %2 als Geschenk.</translation>
    </message>
    <message>
        <source>%1 welcomed a child, with %2 in gifts.</source>
        <translation>%1 bekommt ein Kind und %2 als Geschenk.</translation>
    </message>
    <message>
        <source>%1 bought auto insurance for %2.</source>
        <translation>%1 versichert das Auto für %2.</translation>
    </message>
    <message>
        <source>%1 bought life insurance for %2.</source>
        <translation>%1 kauft eine Lebensversicherung für %2.</translation>
    </message>
    <message>
        <source>Insurance saved %1 %2.</source>
        <translation>%1 spart dank Versicherung %2.</translation>
    </message>
    <message>
        <source>%1 bought stock number %2 for %3.</source>
        <translation>%1 kauft Aktie Nr.&#xa0;%2 für %3.</translation>
    </message>
    <message>
        <source>Stock number %1 paid %2 to %3.</source>
        <translation>Aktie Nr.&#xa0;%1 zahlt %2 an %3.</translation>
    </message>
    <message>
        <source>%1 spins again.</source>
        <translation>%1 dreht noch einmal.</translation>
    </message>
    <message>
        <source>%1 drew a life tile.</source>
        <translation>%1 zieht einen Lebenschip.</translation>
    </message>
    <message>
        <source>%1 retired to Countryside Acres and drew a life tile.</source>
        <translation>%1 setzt sich im Landidyll zur Ruhe und zieht einen Lebenschip.</translation>
    </message>
    <message numerus="yes">
        <source>%1 retired to Countryside Acres and drew %n life tiles.</source>
        <translation>
            <numerusform>%1 setzt sich im Landidyll zur Ruhe und zieht %n Lebenschip.</numerusform>
            <numerusform>%1 setzt sich im Landidyll zur Ruhe und zieht %n Lebenschips.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 retired to Millionaire Estates with %2.</source>
        <translation>%1 setzt sich mit %2 im Millionärsviertel zur Ruhe.</translation>
    </message>
    <message>
        <source>%1 collected %2 in rent.</source>
        <translation>%1 nimmt %2 Miete ein.</translation>
    </message>
    <message>
        <source>%1 earned a perk of %2.</source>
        <translation>%1 erhält ein Extra von %2.</translation>
    </message>
</context>
<context>
    <name>LifeLook</name>
    <message>
        <source>Fortune</source>
        <translation>Vermögen</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Offiziell</translation>
    </message>
    <message>
        <source>Everyone retires, and the largest fortune wins.</source>
        <translation>Alle gehen in Rente, und das größte Vermögen gewinnt.</translation>
    </message>
    <message>
        <source>Winner takes all</source>
        <translation>Alles oder nichts</translation>
    </message>
    <message>
        <source>Silver spoon</source>
        <translation>Goldener Löffel</translation>
    </message>
    <message>
        <source>Start with $100,000, and choose from more cards.</source>
        <translation>Starte mit 100.000&#xa0;$ und wähle aus mehr Karten.</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Wer gewinnt</translation>
    </message>
    <message>
        <source>The largest fortune</source>
        <translation>Das größte Vermögen</translation>
    </message>
    <message>
        <source>Starting cash</source>
        <translation>Startgeld</translation>
    </message>
    <message>
        <source>College loan</source>
        <translation>Studienkredit</translation>
    </message>
    <message>
        <source>Careers to choose from</source>
        <translation>Berufe zur Auswahl</translation>
    </message>
    <message>
        <source>Salaries to choose from</source>
        <translation>Gehälter zur Auswahl</translation>
    </message>
    <message>
        <source>Houses to choose from</source>
        <translation>Häuser zur Auswahl</translation>
    </message>
    <message>
        <source>Price of a stock</source>
        <translation>Preis einer Aktie</translation>
    </message>
    <message>
        <source>Bonus for each child</source>
        <translation>Bonus pro Kind</translation>
    </message>
    <message>
        <source>Take a road or a card</source>
        <translation>Einen Weg oder eine Karte nehmen</translation>
    </message>
    <message>
        <source>Insure your car, or your life</source>
        <translation>Auto oder Leben versichern</translation>
    </message>
    <message>
        <source>Buy a stock: then type its number, 0 for 10</source>
        <translation>Eine Aktie kaufen: dann ihre Zahl tippen, 0 für 10</translation>
    </message>
    <message>
        <source>See the whole road, and return</source>
        <translation>Den ganzen Weg sehen, und zurück</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Shift and an arrow</source>
        <translation>Umschalt und ein Pfeil</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Sich umsehen</translation>
    </message>
    <message>
        <source>Hide the final count</source>
        <translation>Die Abrechnung ausblenden</translation>
    </message>
    <message>
        <source>In Millionaire Estates, a cash lead of %1 wins outright.</source>
        <translation>Im Millionärsviertel siegt, wer %1 Vorsprung in bar hat.</translation>
    </message>
    <message>
        <source>A millionaire far ahead</source>
        <translation>Ein Millionär mit Vorsprung</translation>
    </message>
</context>
<context>
    <name>LifePaving</name>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
</context>
<context>
    <name>LifeReckoning</name>
    <message>
        <source>Still on the road</source>
        <translation>Noch unterwegs</translation>
    </message>
    <message>
        <source>Cash %1 · House %2 · Children %3</source>
        <translation>Geld %1 · Haus %2 · Kinder %3</translation>
    </message>
    <message>
        <source>No Life tiles</source>
        <translation>Keine Lebenschips</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>The final count</source>
        <translation>Die Schlussbilanz</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Aufgegeben</translation>
    </message>
</context>
<context>
    <name>LifeSignpost</name>
    <message>
        <source>%1 if richest here</source>
        <translation>%1 für den Reichsten</translation>
    </message>
    <message>
        <source>Sure Life tiles: %1</source>
        <translation>Sichere Lebenschips: %1</translation>
    </message>
    <message>
        <source>Pay bonus up to %1</source>
        <translation>Bonus bis zu %1</translation>
    </message>
    <message>
        <source>Children, %1 each</source>
        <translation>Kinder, je %1</translation>
    </message>
    <message>
        <source>Paydays: %1</source>
        <translation>Zahltage: %1</translation>
    </message>
    <message>
        <source>Life tiles: up to %1</source>
        <translation>Lebenschips: bis zu %1</translation>
    </message>
    <message>
        <source>Windfalls up to %1</source>
        <translation>Gewinne bis zu %1</translation>
    </message>
    <message>
        <source>A loan of %1 to repay</source>
        <translation>%1 Kredit zu tilgen</translation>
    </message>
    <message>
        <source>No prize for the others</source>
        <translation>Kein Preis für die anderen</translation>
    </message>
    <message>
        <source>No payday on the way</source>
        <translation>Unterwegs kein Zahltag</translation>
    </message>
    <message>
        <source>Fewer paydays</source>
        <translation>Weniger Zahltage</translation>
    </message>
    <message>
        <source>Tax may be due</source>
        <translation>Vielleicht Steuern</translation>
    </message>
    <message>
        <source>Bills up to %1</source>
        <translation>Kosten bis zu %1</translation>
    </message>
    <message>
        <source>A cash lead of %1 wins</source>
        <translation>%1 Vorsprung siegt</translation>
    </message>
    <message>
        <source>Your total always counts</source>
        <translation>Deine Summe zählt immer</translation>
    </message>
    <message>
        <source>Total 0 unless richest here</source>
        <translation>Summe 0, außer als Reichster</translation>
    </message>
    <message>
        <source>No Life tiles</source>
        <translation>Keine Lebenschips</translation>
    </message>
    <message>
        <source>A cash lead does not win</source>
        <translation>Kein Sieg durch Vorsprung</translation>
    </message>
</context>
<context>
    <name>LifeTexts</name>
    <message>
        <source>Freshers&apos; week</source>
        <translation>Ersti-Woche</translation>
    </message>
    <message>
        <source>You join eleven clubs and make one friend for life.</source>
        <translation>Du trittst elf Vereinen bei und schließt eine Freundschaft fürs Leben.</translation>
    </message>
    <message>
        <source>Textbooks</source>
        <translation>Lehrbücher</translation>
    </message>
    <message>
        <source>The new edition has moved one comma, so you need it.</source>
        <translation>In der Neuauflage steht ein Komma woanders, also brauchst du sie.</translation>
    </message>
    <message>
        <source>Scholarship</source>
        <translation>Stipendium</translation>
    </message>
    <message>
        <source>Your essay on putting things off wins a prize, just in time.</source>
        <translation>Dein Aufsatz übers Aufschieben gewinnt einen Preis, auf den letzten Drücker.</translation>
    </message>
    <message>
        <source>All-nighter</source>
        <translation>Nachtschicht</translation>
    </message>
    <message>
        <source>Four coffees in, you can hear colours.</source>
        <translation>Nach vier Kaffees kannst du Farben hören.</translation>
    </message>
    <message>
        <source>Laundry day</source>
        <translation>Waschtag</translation>
    </message>
    <message>
        <source>One red sock gives you a whole new wardrobe to replace.</source>
        <translation>Eine rote Socke, und du brauchst eine ganz neue Garderobe.</translation>
    </message>
    <message>
        <source>Summer job</source>
        <translation>Ferienjob</translation>
    </message>
    <message>
        <source>You sell ice cream and eat only some of the profits.</source>
        <translation>Du verkaufst Eis und isst nur einen Teil des Gewinns.</translation>
    </message>
    <message>
        <source>Term abroad</source>
        <translation>Im Ausland</translation>
    </message>
    <message>
        <source>You come home with an accent that lasts a fortnight.</source>
        <translation>Du bringst einen Akzent mit, der zwei Wochen hält.</translation>
    </message>
    <message>
        <source>Tutoring</source>
        <translation>Nachhilfe</translation>
    </message>
    <message>
        <source>You explain fractions so well that you finally get them too.</source>
        <translation>Du erklärst Brüche so gut, dass du sie endlich selbst verstehst.</translation>
    </message>
    <message>
        <source>Graduation</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>You throw your cap in the air and a career comes down.</source>
        <translation>Du wirfst den Hut in die Luft, und ein Beruf kommt herunter.</translation>
    </message>
    <message>
        <source>Student loan</source>
        <translation>Studienkredit</translation>
    </message>
    <message>
        <source>The bank congratulates you warmly and encloses a bill.</source>
        <translation>Die Bank gratuliert herzlich und legt eine Rechnung bei.</translation>
    </message>
    <message>
        <source>Proud aunt</source>
        <translation>Stolze Tante</translation>
    </message>
    <message>
        <source>She always knew you had it in you, and so does her envelope.</source>
        <translation>Sie hat immer an dich geglaubt, und ihr Umschlag auch.</translation>
    </message>
    <message>
        <source>First job</source>
        <translation>Erster Job</translation>
    </message>
    <message>
        <source>They ask for five years of experience and settle for a smile.</source>
        <translation>Verlangt sind fünf Jahre Erfahrung, dann reicht ein Lächeln.</translation>
    </message>
    <message>
        <source>Smart shoes</source>
        <translation>Feine Schuhe</translation>
    </message>
    <message>
        <source>They squeak, but they squeak professionally.</source>
        <translation>Sie quietschen, aber sie quietschen professionell.</translation>
    </message>
    <message>
        <source>Payday</source>
        <translation>Zahltag</translation>
    </message>
    <message>
        <source>Your first pay slip goes straight onto the fridge.</source>
        <translation>Dein erster Lohnzettel kommt sofort an den Kühlschrank.</translation>
    </message>
    <message>
        <source>Good idea</source>
        <translation>Gute Idee</translation>
    </message>
    <message>
        <source>You turn it off and on again, and are hailed as a genius.</source>
        <translation>Du schaltest es aus und wieder ein und giltst als Genie.</translation>
    </message>
    <message>
        <source>Early bus</source>
        <translation>Früher Bus</translation>
    </message>
    <message>
        <source>For once the bus is early and so are you.</source>
        <translation>Ausnahmsweise ist der Bus zu früh, und du auch.</translation>
    </message>
    <message>
        <source>First flat</source>
        <translation>Erste Bude</translation>
    </message>
    <message>
        <source>The advert said cosy, and you can reach all of it from bed.</source>
        <translation>„Gemütlich“ hieß es, und du erreichst alles vom Bett aus.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Überstunden</translation>
    </message>
    <message>
        <source>You stay late, and somebody actually notices.</source>
        <translation>Du bleibst länger, und jemand merkt es sogar.</translation>
    </message>
    <message>
        <source>It turns out that they do this regularly.</source>
        <translation>Wie sich zeigt, machen die das regelmäßig.</translation>
    </message>
    <message>
        <source>Office cake</source>
        <translation>Bürokuchen</translation>
    </message>
    <message>
        <source>You learn that everyone you work with has a birthday.</source>
        <translation>Du erfährst, dass im Büro wirklich alle mal Geburtstag haben.</translation>
    </message>
    <message>
        <source>Old coat</source>
        <translation>Alter Mantel</translation>
    </message>
    <message>
        <source>Last winter&apos;s coat has been saving up for you.</source>
        <translation>Dein Wintermantel hat heimlich für dich gespart.</translation>
    </message>
    <message>
        <source>Flat-pack</source>
        <translation>Bausatz</translation>
    </message>
    <message>
        <source>The wardrobe is finished, and so is a small spare shelf.</source>
        <translation>Der Schrank ist fertig, und aus den Resten ein kleines Regal.</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>Einparken</translation>
    </message>
    <message>
        <source>The bollard came out of nowhere, where it has stood for years.</source>
        <translation>Der Poller kam aus dem Nichts, wo er seit Jahren steht.</translation>
    </message>
    <message>
        <source>Your account enjoys a brief moment of glory.</source>
        <translation>Dein Konto erlebt einen kurzen Moment des Ruhms.</translation>
    </message>
    <message>
        <source>Stray dog</source>
        <translation>Streuner</translation>
    </message>
    <message>
        <source>You agree to keep him for one night, and he agrees to nothing.</source>
        <translation>Du sagst: nur für eine Nacht. Der Hund verspricht nichts.</translation>
    </message>
    <message>
        <source>Quiz night</source>
        <translation>Quizabend</translation>
    </message>
    <message>
        <source>You alone know the capital of Burkina Faso, and all pay up.</source>
        <translation>Nur du kennst die Hauptstadt von Burkina Faso, und alle zahlen.</translation>
    </message>
    <message>
        <source>Love at last</source>
        <translation>Große Liebe</translation>
    </message>
    <message>
        <source>You both reach for the last pastry and decide to share.</source>
        <translation>Ihr greift beide nach dem letzten Croissant und teilt es.</translation>
    </message>
    <message>
        <source>The ring</source>
        <translation>Der Ring</translation>
    </message>
    <message>
        <source>You hide it so well that you have to buy another.</source>
        <translation>Du versteckst ihn so gut, dass du einen neuen kaufen musst.</translation>
    </message>
    <message>
        <source>Wedding day</source>
        <translation>Hochzeit</translation>
    </message>
    <message>
        <source>Everybody cries, even the caterer.</source>
        <translation>Alle weinen, sogar der Partyservice.</translation>
    </message>
    <message>
        <source>Honeymoon</source>
        <translation>Flitterwochen</translation>
    </message>
    <message>
        <source>It rains all week and neither of you notices.</source>
        <translation>Es regnet die ganze Woche, und ihr merkt es beide nicht.</translation>
    </message>
    <message>
        <source>Dance class</source>
        <translation>Tanzkurs</translation>
    </message>
    <message>
        <source>The tango takes two, and the plaster takes six weeks.</source>
        <translation>Zum Tango gehören zwei, zum Gips sechs Wochen.</translation>
    </message>
    <message>
        <source>Two can live as cheaply as one, for half as long.</source>
        <translation>Zu zweit reicht das Geld genauso gut, nur halb so lang.</translation>
    </message>
    <message>
        <source>Tax return</source>
        <translation>Finanzamt</translation>
    </message>
    <message>
        <source>You find every receipt on the day after you file.</source>
        <translation>Am Tag nach der Steuererklärung findest du alle Belege.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Beförderung</translation>
    </message>
    <message>
        <source>Your title gains a word and your chair gains arms.</source>
        <translation>Dein Titel bekommt ein Wort mehr und dein Stuhl Armlehnen.</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>Hagel</translation>
    </message>
    <message>
        <source>Your car now has the dimples of a golf ball.</source>
        <translation>Dein Auto hat jetzt Dellen wie ein Golfball.</translation>
    </message>
    <message>
        <source>Dinner party</source>
        <translation>Dinnerparty</translation>
    </message>
    <message>
        <source>The soufflé sinks, so you take everyone out.</source>
        <translation>Das Soufflé fällt zusammen, also lädst du alle ins Lokal ein.</translation>
    </message>
    <message>
        <source>You check the balance twice, just for the pleasure.</source>
        <translation>Du prüfst den Kontostand zweimal, nur zum Vergnügen.</translation>
    </message>
    <message>
        <source>House hunt</source>
        <translation>Haussuche</translation>
    </message>
    <message>
        <source>You swore to be sensible, and then you saw the window seat.</source>
        <translation>Du wolltest vernünftig sein, doch dann sahst du den Erker.</translation>
    </message>
    <message>
        <source>Leaky roof</source>
        <translation>Loch im Dach</translation>
    </message>
    <message>
        <source>The house comes with an indoor water feature.</source>
        <translation>Zum Haus gehört ein Wasserspiel im Wohnzimmer.</translation>
    </message>
    <message>
        <source>A baby</source>
        <translation>Ein Baby</translation>
    </message>
    <message>
        <source>Somebody very small is now in charge.</source>
        <translation>Ab jetzt hat jemand sehr Kleines das Sagen.</translation>
    </message>
    <message>
        <source>The pram</source>
        <translation>Kinderwagen</translation>
    </message>
    <message>
        <source>It has better suspension than your car.</source>
        <translation>Er ist besser gefedert als dein Auto.</translation>
    </message>
    <message>
        <source>First word</source>
        <translation>Erstes Wort</translation>
    </message>
    <message>
        <source>It is the dog&apos;s name, but you are thrilled anyway.</source>
        <translation>Es ist der Name des Hundes, aber du strahlst trotzdem.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>The second one is just as much of a surprise to the first.</source>
        <translation>Über das zweite staunt das erste genauso wie du.</translation>
    </message>
    <message>
        <source>You wave at your wages as they pass through.</source>
        <translation>Du winkst deinem Gehalt zu, als es vorbeizieht.</translation>
    </message>
    <message>
        <source>Recorder</source>
        <translation>Blockflöte</translation>
    </message>
    <message>
        <source>Lessons are cheap, but soundproofing is not.</source>
        <translation>Der Unterricht ist billig, der Schallschutz nicht.</translation>
    </message>
    <message>
        <source>You had only just found out where the socks go.</source>
        <translation>Dabei wusstest du gerade erst, wo die Socken hingehören.</translation>
    </message>
    <message>
        <source>Toy brick</source>
        <translation>Bauklotz</translation>
    </message>
    <message>
        <source>You find the missing piece barefoot, at the top of the stairs.</source>
        <translation>Du findest das fehlende Teil barfuß, oben auf der Treppe.</translation>
    </message>
    <message>
        <source>School play</source>
        <translation>Schultheater</translation>
    </message>
    <message>
        <source>Yours is the finest second sheep the stage has ever seen.</source>
        <translation>Dein Kind ist das beste zweite Schaf der Bühnengeschichte.</translation>
    </message>
    <message>
        <source>Adoption day</source>
        <translation>Adoption</translation>
    </message>
    <message>
        <source>There was a place at the table all along.</source>
        <translation>Am Tisch war schon immer ein Platz frei.</translation>
    </message>
    <message>
        <source>Tooth fairy</source>
        <translation>Zahnfee</translation>
    </message>
    <message>
        <source>Her rates have gone up since your day.</source>
        <translation>Ihre Tarife sind seit deiner Kindheit gestiegen.</translation>
    </message>
    <message>
        <source>Travel diary</source>
        <translation>Reisebericht</translation>
    </message>
    <message>
        <source>Your account of a missed train becomes a bestseller.</source>
        <translation>Dein Buch über einen verpassten Zug wird ein Bestseller.</translation>
    </message>
    <message>
        <source>Lost luggage</source>
        <translation>Koffer weg</translation>
    </message>
    <message>
        <source>Your suitcase is having a lovely time in Lima.</source>
        <translation>Dein Koffer macht sich eine schöne Zeit in Lima.</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Polarlicht</translation>
    </message>
    <message>
        <source>You forget to take a photograph and remember it for ever.</source>
        <translation>Du vergisst das Foto und erinnerst dich für immer.</translation>
    </message>
    <message>
        <source>Film extra</source>
        <translation>Statistenrolle</translation>
    </message>
    <message>
        <source>You cross a street so well that they give you a line.</source>
        <translation>Du gehst so gut über die Straße, dass du einen Satz sagen darfst.</translation>
    </message>
    <message>
        <source>You work from a hammock, with the camera off.</source>
        <translation>Du arbeitest in der Hängematte, die Kamera bleibt aus.</translation>
    </message>
    <message>
        <source>Mountain goat</source>
        <translation>Bergziege</translation>
    </message>
    <message>
        <source>The goat is fine, and would like to hit the car again.</source>
        <translation>Der Ziege geht es gut, sie würde das Auto gern noch mal rammen.</translation>
    </message>
    <message>
        <source>Shipwreck</source>
        <translation>Schiffswrack</translation>
    </message>
    <message>
        <source>You dive for your sunglasses and come up with doubloons.</source>
        <translation>Du tauchst nach deiner Sonnenbrille und findest Dublonen.</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Rückenwind</translation>
    </message>
    <message>
        <source>You take a wrong turn and it is the right one.</source>
        <translation>Du biegst falsch ab und liegst genau richtig.</translation>
    </message>
    <message>
        <source>Desert stars</source>
        <translation>Wüstensterne</translation>
    </message>
    <message>
        <source>You run out of things to say, most agreeably.</source>
        <translation>Dir gehen die Worte aus, auf die angenehmste Art.</translation>
    </message>
    <message>
        <source>Slide show</source>
        <translation>Diaabend</translation>
    </message>
    <message>
        <source>Your friends chip in for the short version.</source>
        <translation>Deine Freunde legen für die Kurzfassung zusammen.</translation>
    </message>
    <message>
        <source>Secret recipe</source>
        <translation>Geheimrezept</translation>
    </message>
    <message>
        <source>A stranger&apos;s grandmother tells you what the soup was missing.</source>
        <translation>Eine fremde Oma verrät dir, was der Suppe gefehlt hat.</translation>
    </message>
    <message>
        <source>New kitchen</source>
        <translation>Neue Küche</translation>
    </message>
    <message>
        <source>You only went in to look at a tap.</source>
        <translation>Du wolltest dir nur einen Wasserhahn ansehen.</translation>
    </message>
    <message>
        <source>The boiler hears of it and starts to cough.</source>
        <translation>Die Heizung erfährt davon und fängt an zu husten.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>You finish just ahead of a man dressed as a teapot.</source>
        <translation>Du kommst knapp vor einem Mann im Teekannenkostüm ins Ziel.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Die Leiter</translation>
    </message>
    <message>
        <source>You did say that nobody needed to hold it.</source>
        <translation>Du hast ja gesagt, dass sie niemand halten muss.</translation>
    </message>
    <message>
        <source>Attic find</source>
        <translation>Speicherfund</translation>
    </message>
    <message>
        <source>The ugly vase is a famous ugly vase.</source>
        <translation>Die hässliche Vase ist eine berühmte hässliche Vase.</translation>
    </message>
    <message>
        <source>Just when you had given the cot away.</source>
        <translation>Kaum hattest du das Gitterbett verschenkt.</translation>
    </message>
    <message>
        <source>Driving lesson</source>
        <translation>Fahrstunde</translation>
    </message>
    <message>
        <source>Your niece masters the accelerator first.</source>
        <translation>Deine Nichte beherrscht als Erstes das Gaspedal.</translation>
    </message>
    <message>
        <source>You now earn enough to have opinions about mattresses.</source>
        <translation>Du verdienst jetzt genug für eine Meinung zu Matratzen.</translation>
    </message>
    <message>
        <source>The form has been simplified to forty pages.</source>
        <translation>Das Formular wurde auf vierzig Seiten vereinfacht.</translation>
    </message>
    <message>
        <source>Big birthday</source>
        <translation>Geburtstag</translation>
    </message>
    <message>
        <source>You said no presents, and luckily nobody listened.</source>
        <translation>Du wolltest keine Geschenke, zum Glück hörte niemand zu.</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Neuer Elan</translation>
    </message>
    <message>
        <source>You find your glasses on your head and feel unstoppable.</source>
        <translation>Du findest die Brille auf deinem Kopf, und nichts hält dich auf.</translation>
    </message>
    <message>
        <source>Street party</source>
        <translation>Straßenfest</translation>
    </message>
    <message>
        <source>You offer to bring a few things, and are taken at your word.</source>
        <translation>Du bietest an, etwas mitzubringen, und wirst beim Wort genommen.</translation>
    </message>
    <message>
        <source>Prize marrow</source>
        <translation>Riesenkürbis</translation>
    </message>
    <message>
        <source>It needs its own seat on the way to the show.</source>
        <translation>Auf dem Weg zur Gartenschau braucht er einen eigenen Sitz.</translation>
    </message>
    <message>
        <source>You put a little aside and remember where.</source>
        <translation>Du legst etwas beiseite und weißt sogar noch, wohin.</translation>
    </message>
    <message>
        <source>Volunteer</source>
        <translation>Ehrenamt</translation>
    </message>
    <message>
        <source>You came to help for an hour and now have the keys.</source>
        <translation>Du wolltest eine Stunde helfen und hast jetzt die Schlüssel.</translation>
    </message>
    <message>
        <source>Long service</source>
        <translation>Jubiläum</translation>
    </message>
    <message>
        <source>You get a clock for never having watched one.</source>
        <translation>Du bekommst eine Uhr, weil du nie auf eine geschaut hast.</translation>
    </message>
    <message>
        <source>Mentor</source>
        <translation>Vorbild</translation>
    </message>
    <message>
        <source>Your apprentice outshines you, and you could not be prouder.</source>
        <translation>Dein Lehrling übertrifft dich, und du platzt vor Stolz.</translation>
    </message>
    <message>
        <source>Allotment</source>
        <translation>Kleingarten</translation>
    </message>
    <message>
        <source>Each tomato works out at about the price of a hat.</source>
        <translation>Jede Tomate kostet dich etwa so viel wie ein Hut.</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>Sparbuch</translation>
    </message>
    <message>
        <source>Compound interest is dull right up until it is not.</source>
        <translation>Zinseszins ist langweilig, bis er es plötzlich nicht mehr ist.</translation>
    </message>
    <message>
        <source>It arrives on the dot, as it always has.</source>
        <translation>Das Geld kommt pünktlich, wie eh und je.</translation>
    </message>
    <message>
        <source>Short meeting</source>
        <translation>Kurze Sitzung</translation>
    </message>
    <message>
        <source>It ends early, and people speak of it for years.</source>
        <translation>Sie endet früher, und man spricht noch Jahre davon.</translation>
    </message>
    <message>
        <source>You are on first-name terms with the helpline.</source>
        <translation>Mit der Hotline bist du inzwischen per Du.</translation>
    </message>
    <message>
        <source>Desk tidy</source>
        <translation>Aufgeräumt</translation>
    </message>
    <message>
        <source>Under the last layer lie eleven years of expense claims.</source>
        <translation>Unter dem letzten Stapel liegen Spesenbelege aus elf Jahren.</translation>
    </message>
    <message>
        <source>Choir</source>
        <translation>Chor</translation>
    </message>
    <message>
        <source>You cannot hold a tune, so forty people hold it with you.</source>
        <translation>Du kannst den Ton nicht halten, also halten vierzig Leute mit.</translation>
    </message>
    <message>
        <source>Garage firm</source>
        <translation>Garagenfirma</translation>
    </message>
    <message>
        <source>You start a company, and the car sleeps outside.</source>
        <translation>Du gründest eine Firma, und das Auto schläft draußen.</translation>
    </message>
    <message>
        <source>Big order</source>
        <translation>Großauftrag</translation>
    </message>
    <message>
        <source>The world did want a heated butter knife after all.</source>
        <translation>Die Welt wollte also doch ein beheiztes Buttermesser.</translation>
    </message>
    <message>
        <source>Investor</source>
        <translation>Investor</translation>
    </message>
    <message>
        <source>You get stuck in a lift with exactly the right person.</source>
        <translation>Du bleibst mit genau der richtigen Person im Aufzug stecken.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rückruf</translation>
    </message>
    <message>
        <source>The self-folding deckchair does not wait to be asked.</source>
        <translation>Der selbstklappende Liegestuhl fragt vorher nicht.</translation>
    </message>
    <message>
        <source>Patent</source>
        <translation>Patent</translation>
    </message>
    <message>
        <source>Your teapot pours without dripping, and nations rejoice.</source>
        <translation>Deine Teekanne tropft nicht, und die Völker jubeln.</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Your friends buy in before they know what you make.</source>
        <translation>Deine Freunde steigen ein, ehe sie wissen, was du herstellst.</translation>
    </message>
    <message>
        <source>Burnout</source>
        <translation>Burn-out</translation>
    </message>
    <message>
        <source>The doctor prescribes a month of looking at ducks.</source>
        <translation>Die Ärztin verschreibt dir einen Monat Entengucken.</translation>
    </message>
    <message>
        <source>Buyout</source>
        <translation>Übernahme</translation>
    </message>
    <message>
        <source>A giant firm pays you handsomely to go and sit down.</source>
        <translation>Ein Konzern zahlt fürstlich dafür, dass du die Füße hochlegst.</translation>
    </message>
    <message>
        <source>Keynote</source>
        <translation>Festrede</translation>
    </message>
    <message>
        <source>You tell a full hall that it was all part of the plan.</source>
        <translation>Du erzählst einem vollen Saal, das sei alles so geplant gewesen.</translation>
    </message>
    <message>
        <source>Reunion</source>
        <translation>Klassentreffen</translation>
    </message>
    <message>
        <source>Everyone else has aged, poor things.</source>
        <translation>Alle anderen sind alt geworden, die Ärmsten.</translation>
    </message>
    <message>
        <source>Dream car</source>
        <translation>Traumauto</translation>
    </message>
    <message>
        <source>It does nought to hedge in four seconds.</source>
        <translation>Von null auf Hecke in vier Sekunden.</translation>
    </message>
    <message>
        <source>You have started to call the new manager &quot;dear&quot;.</source>
        <translation>Du nennst die neue Chefin inzwischen „Kindchen“.</translation>
    </message>
    <message>
        <source>Memoirs</source>
        <translation>Memoiren</translation>
    </message>
    <message>
        <source>Your relatives buy every copy, just to be safe.</source>
        <translation>Die Verwandtschaft kauft sicherheitshalber alle Exemplare.</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Skateboard</translation>
    </message>
    <message>
        <source>You were only showing the youngsters how it is done.</source>
        <translation>Du wolltest der Jugend nur zeigen, wie es geht.</translation>
    </message>
    <message>
        <source>Anniversary</source>
        <translation>Hochzeitstag</translation>
    </message>
    <message>
        <source>You hire the same band, and they have not improved.</source>
        <translation>Ihr bucht dieselbe Band, und sie ist nicht besser geworden.</translation>
    </message>
    <message>
        <source>Plant an oak</source>
        <translation>Junge Eiche</translation>
    </message>
    <message>
        <source>Somebody you will never meet is going to love the shade.</source>
        <translation>Jemand, den du nie treffen wirst, wird ihren Schatten lieben.</translation>
    </message>
    <message>
        <source>Cruise</source>
        <translation>Kreuzfahrt</translation>
    </message>
    <message>
        <source>You go round the world and mostly remember the buffet.</source>
        <translation>Du umrundest die Welt und erinnerst dich vor allem ans Büfett.</translation>
    </message>
    <message>
        <source>Last payday</source>
        <translation>Letzter Lohn</translation>
    </message>
    <message>
        <source>You hand in your badge and keep the good stapler.</source>
        <translation>Du gibst den Ausweis ab und behältst den guten Tacker.</translation>
    </message>
    <message>
        <source>Last tax</source>
        <translation>Letzte Steuer</translation>
    </message>
    <message>
        <source>The tax office sends a card to say that it will miss you.</source>
        <translation>Das Finanzamt schreibt dir eine Karte: Es wird dich vermissen.</translation>
    </message>
    <message>
        <source>Pension</source>
        <translation>Rente</translation>
    </message>
    <message>
        <source>A scheme you forgot has not forgotten you.</source>
        <translation>Ein Sparplan, den du vergessen hast, hat an dich gedacht.</translation>
    </message>
    <message>
        <source>Yard sale</source>
        <translation>Flohmarkt</translation>
    </message>
    <message>
        <source>Your clutter sets off to become somebody else&apos;s.</source>
        <translation>Dein Krempel zieht los und wird zum Krempel anderer Leute.</translation>
    </message>
    <message>
        <source>Six hens</source>
        <translation>Sechs Hühner</translation>
    </message>
    <message>
        <source>You name them all, so that settles that.</source>
        <translation>Du gibst allen Namen, damit wäre das geklärt.</translation>
    </message>
    <message>
        <source>Honey stall</source>
        <translation>Honigstand</translation>
    </message>
    <message>
        <source>The bees do the work and you do the chatting.</source>
        <translation>Die Bienen arbeiten, und du plauderst.</translation>
    </message>
    <message>
        <source>Countryside Acres</source>
        <translation>Landidyll</translation>
    </message>
    <message>
        <source>The kettle is on, the porch faces west, and nothing is due.</source>
        <translation>Der Tee zieht, die Veranda liegt nach Westen, und nichts eilt.</translation>
    </message>
    <message>
        <source>Gate pass</source>
        <translation>Passierschein</translation>
    </message>
    <message>
        <source>Even the gravel here has been to a good school.</source>
        <translation>Hier war sogar der Kies auf einer guten Schule.</translation>
    </message>
    <message>
        <source>Croquet bet</source>
        <translation>Krocketwette</translation>
    </message>
    <message>
        <source>You turn out to be ruthless with a mallet.</source>
        <translation>Mit dem Schläger in der Hand kennst du keine Gnade.</translation>
    </message>
    <message>
        <source>Monogram</source>
        <translation>Monogramm</translation>
    </message>
    <message>
        <source>Your towels will never again wonder whose they are.</source>
        <translation>Deine Handtücher fragen sich nie wieder, wem sie gehören.</translation>
    </message>
    <message>
        <source>Millionaire Estates</source>
        <translation>Millionärsviertel</translation>
    </message>
    <message>
        <source>You settle in by the pool and peek at the neighbours&apos; yachts.</source>
        <translation>Du legst dich an den Pool und schielst auf die Jachten nebenan.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>You have a full tank, a packed lunch and no idea.</source>
        <translation>Du hast einen vollen Tank, ein Pausenbrot und keinen Plan.</translation>
    </message>
    <message>
        <source>Go to college</source>
        <translation>Studieren</translation>
    </message>
    <message>
        <source>Start work</source>
        <translation>Arbeiten</translation>
    </message>
    <message>
        <source>Spare room</source>
        <translation>Freies Zimmer</translation>
    </message>
    <message>
        <source>The spare room could hold a cot or a great many suitcases.</source>
        <translation>Ins freie Zimmer passt ein Gitterbett oder jede Menge Koffer.</translation>
    </message>
    <message>
        <source>Raise a family</source>
        <translation>Familie gründen</translation>
    </message>
    <message>
        <source>See the world</source>
        <translation>Die Welt sehen</translation>
    </message>
    <message>
        <source>Big idea</source>
        <translation>Große Idee</translation>
    </message>
    <message>
        <source>You wake at three with an idea, and a perfectly good job.</source>
        <translation>Du wachst um drei auf, mit einer Idee und einem sicheren Job.</translation>
    </message>
    <message>
        <source>Keep the day job</source>
        <translation>Im Job bleiben</translation>
    </message>
    <message>
        <source>Start a company</source>
        <translation>Firma gründen</translation>
    </message>
    <message>
        <source>Retirement</source>
        <translation>Ruhestand</translation>
    </message>
    <message>
        <source>You give the alarm clock to somebody who needs it.</source>
        <translation>Du schenkst den Wecker jemandem, der ihn braucht.</translation>
    </message>
    <message>
        <source>Baker</source>
        <translation>Bäcker/in</translation>
    </message>
    <message>
        <source>Bus driver</source>
        <translation>Busfahrer/in</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>Gärtner/in</translation>
    </message>
    <message>
        <source>Mechanic</source>
        <translation>Mechaniker/in</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Koch/Köchin</translation>
    </message>
    <message>
        <source>Stunt double</source>
        <translation>Stuntdouble</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Lehrkraft</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Tierarzt/-ärztin</translation>
    </message>
    <message>
        <source>Architect</source>
        <translation>Architekt/in</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Ingenieur/in</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Arzt/Ärztin</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronaut/in</translation>
    </message>
    <message>
        <source>Vintage caravan</source>
        <translation>Alter Wohnwagen</translation>
    </message>
    <message>
        <source>Houseboat</source>
        <translation>Hausboot</translation>
    </message>
    <message>
        <source>Log cabin</source>
        <translation>Blockhütte</translation>
    </message>
    <message>
        <source>Crooked cottage</source>
        <translation>Schiefes Häuschen</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Stadthaus</translation>
    </message>
    <message>
        <source>Old windmill</source>
        <translation>Alte Windmühle</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Beach villa</source>
        <translation>Strandvilla</translation>
    </message>
    <message>
        <source>Very small castle</source>
        <translation>Winziges Schloss</translation>
    </message>
    <message>
        <source>Taught a parrot manners</source>
        <translation>Einen Papagei erzogen</translation>
    </message>
    <message>
        <source>Kept a fern alive</source>
        <translation>Einen Farn am Leben gehalten</translation>
    </message>
    <message>
        <source>Folded a fitted sheet</source>
        <translation>Ein Spannbettlaken gefaltet</translation>
    </message>
    <message>
        <source>Won the pie contest</source>
        <translation>Backwettbewerb gewonnen</translation>
    </message>
    <message>
        <source>Learned the cello</source>
        <translation>Cello gelernt</translation>
    </message>
    <message>
        <source>Swam the lake</source>
        <translation>Den See durchschwommen</translation>
    </message>
    <message>
        <source>Built a tree house</source>
        <translation>Ein Baumhaus gebaut</translation>
    </message>
    <message>
        <source>Wrote a lullaby</source>
        <translation>Ein Schlaflied geschrieben</translation>
    </message>
    <message>
        <source>Saved the library</source>
        <translation>Die Bücherei gerettet</translation>
    </message>
    <message>
        <source>Named a beetle</source>
        <translation>Einen Käfer benannt</translation>
    </message>
    <message>
        <source>Coached the underdogs</source>
        <translation>Die Außenseiter trainiert</translation>
    </message>
    <message>
        <source>Painted the town mural</source>
        <translation>Die Rathauswand bemalt</translation>
    </message>
    <message>
        <source>Sailed an ocean</source>
        <translation>Einen Ozean überquert</translation>
    </message>
    <message>
        <source>Opened an animal shelter</source>
        <translation>Ein Tierheim eröffnet</translation>
    </message>
    <message>
        <source>Found a comet</source>
        <translation>Einen Kometen entdeckt</translation>
    </message>
    <message>
        <source>Planted a forest</source>
        <translation>Einen Wald gepflanzt</translation>
    </message>
    <message>
        <source>Cured hiccups</source>
        <translation>Den Schluckauf besiegt</translation>
    </message>
    <message>
        <source>Brought back the otters</source>
        <translation>Die Otter zurückgeholt</translation>
    </message>
    <message>
        <source>Ended a family feud</source>
        <translation>Familienstreit beendet</translation>
    </message>
    <message>
        <source>Was there when it mattered</source>
        <translation>Da gewesen, als es zählte</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>This host has reached its limit of %1 connections.</source>
        <translation>Dieser Host hat sein Limit von %1 Verbindungen erreicht.</translation>
    </message>
    <message>
        <source>A message is limited to %1 KiB.</source>
        <translation>Eine Nachricht ist auf %1&#xa0;KiB begrenzt.</translation>
    </message>
</context>
<context>
    <name>LobbyChanges</name>
    <message>
        <source>The game is now %1.</source>
        <translation>Gespielt wird jetzt %1.</translation>
    </message>
    <message>
        <source>%1: now %2.</source>
        <translation>%1: jetzt %2.</translation>
    </message>
    <message>
        <source>The table&apos;s settings have changed.</source>
        <translation>Die Einstellungen des Tisches haben sich geändert.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 heißt jetzt %2.</translation>
    </message>
    <message>
        <source>%1&apos;s level is now: %2.</source>
        <translation>Die Stufe von %1 ist jetzt: %2.</translation>
    </message>
    <message>
        <source>%1&apos;s colour is now: %2.</source>
        <translation>Die Farbe von %1 ist jetzt: %2.</translation>
    </message>
    <message>
        <source>%1&apos;s token is now: %2.</source>
        <translation>Das Zeichen von %1 ist jetzt: %2.</translation>
    </message>
    <message>
        <source>%1 no longer has a seat.</source>
        <translation>%1 hat keinen Platz mehr.</translation>
    </message>
    <message>
        <source>%1 has taken a seat.</source>
        <translation>%1 hat Platz genommen.</translation>
    </message>
    <message>
        <source>The order is now %1.</source>
        <translation>Die Reihenfolge ist jetzt %1.</translation>
    </message>
</context>
<context>
    <name>LobbyEditor</name>
    <message>
        <source>Someone here uses another program, which cannot follow this change.</source>
        <translation>Jemand hier nutzt ein anderes Programm, das dieser Änderung nicht folgen kann.</translation>
    </message>
    <message>
        <source>The order must name each player once.</source>
        <translation>Die Reihenfolge muss jeden Spieler genau einmal nennen.</translation>
    </message>
    <message>
        <source>Only %1 can change that.</source>
        <translation>Das kann nur %1 ändern.</translation>
    </message>
    <message>
        <source>%1 is not a bot.</source>
        <translation>%1 ist kein Bot.</translation>
    </message>
    <message>
        <source>Someone here is already called %1.</source>
        <translation>Hier heißt schon jemand %1.</translation>
    </message>
    <message>
        <source>At this table each seat has its own colour and token.</source>
        <translation>An diesem Tisch hat jeder Platz seine feste Farbe und sein Zeichen.</translation>
    </message>
    <message>
        <source>There is no such colour or token.</source>
        <translation>Diese Farbe oder dieses Zeichen gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 has chosen that.</source>
        <translation>Das hat schon %1 gewählt.</translation>
    </message>
</context>
<context>
    <name>LogGrouper</name>
    <message>
        <source>%1 Last roll: %2</source>
        <translation>%1 Letzter Wurf: %2</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Board games with friends on the LAN, or against bots.</source>
        <translation>Brettspiele mit Freunden im LAN oder gegen Bots.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Starts at choosing a game to host.</source>
        <translation>Startet mit der Auswahl eines Spiels zum Hosten.</translation>
    </message>
    <message>
        <source>Joins the host at this address.</source>
        <translation>Tritt dem Host unter dieser Adresse bei.</translation>
    </message>
    <message>
        <source>Starts a game against bots, such as connect-four.</source>
        <translation>Startet ein Spiel gegen Bots, etwa connect-four.</translation>
    </message>
    <message>
        <source>Plays under this name.</source>
        <translation>Spielt unter diesem Namen.</translation>
    </message>
    <message>
        <source>Where games and settings are kept.</source>
        <translation>Wo Spiele und Einstellungen gespeichert werden.</translation>
    </message>
    <message>
        <source>Opens this saved game, or PGN or PDN file.</source>
        <translation>Öffnet dieses gespeicherte Spiel oder diese PGN- oder PDN-Datei.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>Die Datei „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>Opens this lan-games:// invitation.</source>
        <translation>Öffnet diese lan-games://-Einladung.</translation>
    </message>
    <message>
        <source>Give only one of --host, --join, --solo, a file and a link.</source>
        <translation>Gib nur eines an: --host, --join, --solo, eine Datei oder einen Link.</translation>
    </message>
    <message>
        <source>LAN Games cannot open a window, because no display answers or Qt&apos;s plugin for it is missing (%1).</source>
        <translation>LAN Games kann kein Fenster öffnen, weil keine Anzeige antwortet oder Qts Plugin dafür fehlt (%1).</translation>
    </message>
</context>
<context>
    <name>ManualText</name>
    <message>
        <source>The manual has nothing with these words.</source>
        <translation>Im Handbuch steht nichts mit diesen Wörtern.</translation>
    </message>
    <message>
        <source>At this table</source>
        <translation>An diesem Tisch</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Hausregel</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Offiziell</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Moderation</name>
    <message>
        <source>That is no other person at this table.</source>
        <translation>Das ist keine andere Person an diesem Tisch.</translation>
    </message>
    <message>
        <source>%1 has a seat at this table.</source>
        <translation>%1 hat einen Platz an diesem Tisch.</translation>
    </message>
    <message>
        <source>No person sits in that seat.</source>
        <translation>Auf diesem Platz sitzt kein Mensch.</translation>
    </message>
</context>
<context>
    <name>Money</name>
    <message>
        <source>−$%1</source>
        <translation>−%1&#xa0;$</translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>%1&#xa0;$</translation>
    </message>
</context>
<context>
    <name>Monopoly</name>
    <message>
        <source>a deck has 1 to %1 cards.</source>
        <translation>ein Stapel hat 1 bis %1 Karten.</translation>
    </message>
    <message>
        <source>another card has the same id.</source>
        <translation>eine andere Karte hat dieselbe ID.</translation>
    </message>
    <message>
        <source>it must be railroad or utility.</source>
        <translation>es muss railroad oder utility sein.</translation>
    </message>
    <message>
        <source>Monopoly</source>
        <translation>Monopoly</translation>
    </message>
    <message>
        <source>Buy, trade and build until you are the last one who can pay the rent.</source>
        <translation>Kaufe, handle und baue, bis nur noch du die Miete zahlen kannst.</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Do not buy</source>
        <translation>Nicht kaufen</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Bieten</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Pay the fine</source>
        <translation>Strafe zahlen</translation>
    </message>
    <message>
        <source>Use a jail card</source>
        <translation>Freikarte nutzen</translation>
    </message>
    <message>
        <source>Accept the offer</source>
        <translation>Angebot annehmen</translation>
    </message>
    <message>
        <source>Reject the offer</source>
        <translation>Angebot ablehnen</translation>
    </message>
    <message>
        <source>Take the offer back</source>
        <translation>Angebot zurückziehen</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Sell a building</source>
        <translation>Gebäude verkaufen</translation>
    </message>
    <message>
        <source>Mortgage</source>
        <translation>Hypothek aufnehmen</translation>
    </message>
    <message>
        <source>Lift a mortgage</source>
        <translation>Hypothek ablösen</translation>
    </message>
    <message>
        <source>Offer a trade</source>
        <translation>Handel anbieten</translation>
    </message>
    <message>
        <source>Declare bankruptcy</source>
        <translation>Bankrott erklären</translation>
    </message>
    <message>
        <source>You are out of the game.</source>
        <translation>Du bist ausgeschieden.</translation>
    </message>
    <message>
        <source>You have rolled already.</source>
        <translation>Du hast schon gewürfelt.</translation>
    </message>
    <message>
        <source>Roll the dice first.</source>
        <translation>Würfle zuerst.</translation>
    </message>
    <message>
        <source>Buy or decline this deed first.</source>
        <translation>Kaufe zuerst dieses Grundstück oder verzichte.</translation>
    </message>
    <message>
        <source>The auction has to end first.</source>
        <translation>Erst muss die Auktion enden.</translation>
    </message>
    <message>
        <source>A debt has to be settled first.</source>
        <translation>Erst müssen Schulden beglichen werden.</translation>
    </message>
    <message>
        <source>Nothing is for sale now.</source>
        <translation>Gerade steht nichts zum Verkauf.</translation>
    </message>
    <message>
        <source>You do not have enough cash.</source>
        <translation>Du hast nicht genug Geld.</translation>
    </message>
    <message>
        <source>You need that cash for your bid.</source>
        <translation>Dieses Geld brauchst du für dein Gebot.</translation>
    </message>
    <message>
        <source>There is no auction now.</source>
        <translation>Gerade läuft keine Auktion.</translation>
    </message>
    <message>
        <source>You have passed in this auction.</source>
        <translation>Du hast bei dieser Auktion gepasst.</translation>
    </message>
    <message>
        <source>Yours is the highest bid.</source>
        <translation>Dein Gebot ist das höchste.</translation>
    </message>
    <message>
        <source>A bid must reach the minimum and beat the highest.</source>
        <translation>Ein Gebot muss das Mindestgebot erreichen und das höchste übertreffen.</translation>
    </message>
    <message>
        <source>You are not in jail.</source>
        <translation>Du bist nicht im Gefängnis.</translation>
    </message>
    <message>
        <source>You do not have such a jail card.</source>
        <translation>Diese Freikarte hast du nicht.</translation>
    </message>
    <message>
        <source>There is no deed at that position.</source>
        <translation>An dieser Stelle liegt kein Grundstück.</translation>
    </message>
    <message>
        <source>That deed is not yours.</source>
        <translation>Dieses Grundstück gehört dir nicht.</translation>
    </message>
    <message>
        <source>Only streets can be built on.</source>
        <translation>Gebaut wird nur auf Straßen.</translation>
    </message>
    <message>
        <source>You need the whole colour group to build.</source>
        <translation>Zum Bauen brauchst du die ganze Farbgruppe.</translation>
    </message>
    <message>
        <source>Lift this group&apos;s mortgages first.</source>
        <translation>Löse zuerst die Hypotheken dieser Gruppe ab.</translation>
    </message>
    <message>
        <source>Build evenly: the group&apos;s other streets come first.</source>
        <translation>Baue gleichmäßig: Erst sind die anderen Straßen der Gruppe dran.</translation>
    </message>
    <message>
        <source>Sell evenly: the group&apos;s other streets come first.</source>
        <translation>Verkaufe gleichmäßig: Erst sind die anderen Straßen der Gruppe dran.</translation>
    </message>
    <message>
        <source>That street has its hotel.</source>
        <translation>Diese Straße hat schon ihr Hotel.</translation>
    </message>
    <message>
        <source>The bank has no houses left.</source>
        <translation>Die Bank hat keine Häuser mehr.</translation>
    </message>
    <message>
        <source>The bank has no hotels left.</source>
        <translation>Die Bank hat keine Hotels mehr.</translation>
    </message>
    <message>
        <source>Nothing is built there.</source>
        <translation>Dort ist nichts gebaut.</translation>
    </message>
    <message>
        <source>The group&apos;s buildings have to be sold first.</source>
        <translation>Erst müssen die Gebäude der Gruppe verkauft werden.</translation>
    </message>
    <message>
        <source>That deed is mortgaged already.</source>
        <translation>Auf diesem Grundstück liegt schon eine Hypothek.</translation>
    </message>
    <message>
        <source>That deed is not mortgaged.</source>
        <translation>Auf diesem Grundstück liegt keine Hypothek.</translation>
    </message>
    <message>
        <source>This table plays without trading.</source>
        <translation>An diesem Tisch wird nicht gehandelt.</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>Ein anderes Angebot wartet noch auf Antwort.</translation>
    </message>
    <message>
        <source>There is no such offer.</source>
        <translation>Dieses Angebot gibt es nicht.</translation>
    </message>
    <message>
        <source>Trade with another player who is still in the game.</source>
        <translation>Handle mit jemand anderem, der noch im Spiel ist.</translation>
    </message>
    <message>
        <source>The trade is empty.</source>
        <translation>Das Angebot ist leer.</translation>
    </message>
    <message>
        <source>An amount cannot be negative.</source>
        <translation>Ein Betrag darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>A deed is listed twice.</source>
        <translation>Ein Grundstück ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>The other player does not own that deed.</source>
        <translation>Dieses Grundstück gehört deinem Gegenüber nicht.</translation>
    </message>
    <message>
        <source>The other player does not have enough cash.</source>
        <translation>Dein Gegenüber hat nicht genug Geld.</translation>
    </message>
    <message>
        <source>The other player does not have such a jail card.</source>
        <translation>Dein Gegenüber hat diese Freikarte nicht.</translation>
    </message>
    <message>
        <source>A player in debt cannot trade away what the debt needs.</source>
        <translation>Wer Schulden hat, darf nicht weggeben, was zum Bezahlen nötig ist.</translation>
    </message>
    <message>
        <source>%1 rolled %2 and %3.</source>
        <translation>%1 würfelt %2 und %3.</translation>
    </message>
    <message>
        <source>Doubles: %1 rolls again.</source>
        <translation>Pasch: %1 würfelt noch einmal.</translation>
    </message>
    <message>
        <source>%1 collected a salary of %2.</source>
        <translation>%1 erhält %2 Gehalt.</translation>
    </message>
    <message>
        <source>%1 landed on %2.</source>
        <translation>%1 landet auf „%2“.</translation>
    </message>
    <message>
        <source>%1 drew: %2</source>
        <translation>%1 zieht: %2</translation>
    </message>
    <message>
        <source>%1 went to jail.</source>
        <translation>%1 muss ins Gefängnis.</translation>
    </message>
    <message>
        <source>%1 paid the fine of %2.</source>
        <translation>%1 zahlt %2 Strafe.</translation>
    </message>
    <message>
        <source>%1 used a jail card.</source>
        <translation>%1 nutzt eine Freikarte.</translation>
    </message>
    <message>
        <source>%1 is out of jail.</source>
        <translation>%1 ist wieder frei.</translation>
    </message>
    <message>
        <source>%1 stays in jail.</source>
        <translation>%1 bleibt im Gefängnis.</translation>
    </message>
    <message>
        <source>%1 did not buy %2.</source>
        <translation>%1 kauft %2 nicht.</translation>
    </message>
    <message>
        <source>%1 bought %2 for %3.</source>
        <translation>%1 kauft %2 für %3.</translation>
    </message>
    <message>
        <source>%1 owns the whole %2 group!</source>
        <translation>%1 besitzt die ganze Gruppe %2!</translation>
    </message>
    <message>
        <source>%1 is up for auction.</source>
        <translation>%1 wird versteigert.</translation>
    </message>
    <message>
        <source>%1 bid %2.</source>
        <translation>%1 bietet %2.</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 passt.</translation>
    </message>
    <message>
        <source>%1 won %2 for %3.</source>
        <translation>%1 ersteigert %2 für %3.</translation>
    </message>
    <message>
        <source>Nobody bid, so the bank keeps %1.</source>
        <translation>Niemand bietet, also behält die Bank %1.</translation>
    </message>
    <message>
        <source>%1 paid %2 rent to %3.</source>
        <translation>%1 zahlt %2 Miete an %3.</translation>
    </message>
    <message>
        <source>%1 collected %2.</source>
        <translation>%1 erhält %2.</translation>
    </message>
    <message>
        <source>%1 won the jackpot of %2!</source>
        <translation>%1 gewinnt den Jackpot von %2!</translation>
    </message>
    <message>
        <source>%1 owes %2 and has to raise cash.</source>
        <translation>%1 schuldet %2 und muss Geld beschaffen.</translation>
    </message>
    <message>
        <source>%1 mortgaged %2 for %3.</source>
        <translation>%1 nimmt auf %2 eine Hypothek über %3 auf.</translation>
    </message>
    <message>
        <source>%1 lifted the mortgage on %2 for %3.</source>
        <translation>%1 löst die Hypothek auf %2 für %3 ab.</translation>
    </message>
    <message>
        <source>%1 offers %2 this: %3, for %4.</source>
        <translation>%1 bietet %2 an: %3 gegen %4.</translation>
    </message>
    <message>
        <source>Deal! %1 gave %2 this: %3, for %4.</source>
        <translation>Abgemacht! %1 tauscht mit %2: %3 gegen %4.</translation>
    </message>
    <message>
        <source>%1 turned down the offer of %2.</source>
        <translation>%1 lehnt das Angebot von %2 ab.</translation>
    </message>
    <message>
        <source>The offer of %1 is off.</source>
        <translation>Das Angebot von %1 gilt nicht mehr.</translation>
    </message>
    <message>
        <source>%1 paid %2 to %3.</source>
        <translation>%1 zahlt %2 an %3.</translation>
    </message>
    <message>
        <source>%1 paid %2 in tax.</source>
        <translation>%1 zahlt %2 Steuern.</translation>
    </message>
    <message>
        <source>%1 paid %2 interest on mortgages.</source>
        <translation>%1 zahlt %2 Hypothekenzinsen.</translation>
    </message>
    <message>
        <source>%1 paid %2 to the bank.</source>
        <translation>%1 zahlt %2 an die Bank.</translation>
    </message>
    <message>
        <source>%1 built a hotel on %2.</source>
        <translation>%1 baut ein Hotel auf %2.</translation>
    </message>
    <message>
        <source>%1 built a house on %2.</source>
        <translation>%1 baut ein Haus auf %2.</translation>
    </message>
    <message>
        <source>%1 sold the hotel on %2 for %3.</source>
        <translation>%1 verkauft das Hotel auf %2 für %3.</translation>
    </message>
    <message>
        <source>%1 sold housing on %2 for %3.</source>
        <translation>%1 verkauft Gebäude auf %2 für %3.</translation>
    </message>
    <message>
        <source>%1 is bankrupt. Everything goes to %2.</source>
        <translation>%1 ist bankrott. Alles geht an %2.</translation>
    </message>
    <message>
        <source>%1 is bankrupt.</source>
        <translation>%1 ist bankrott.</translation>
    </message>
    <message>
        <source>a jail card</source>
        <translation>eine Freikarte</translation>
    </message>
    <message numerus="yes">
        <source>%n jail cards</source>
        <translation>
            <numerusform>%n Freikarte</numerusform>
            <numerusform>%n Freikarten</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>Hellblau</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>Pink</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation>Dunkelblau</translation>
    </message>
    <message>
        <source>That auction is over. Another deed is being auctioned.</source>
        <translation>Diese Auktion ist vorbei. Ein anderes Grundstück wird versteigert.</translation>
    </message>
    <message>
        <source>That offer is gone. Another is waiting for your answer.</source>
        <translation>Dieses Angebot gilt nicht mehr. Ein anderes wartet auf deine Antwort.</translation>
    </message>
    <message>
        <source>The offer has just changed. Read it, and answer again.</source>
        <translation>Das Angebot hat sich gerade geändert. Lies es und antworte noch einmal.</translation>
    </message>
    <message>
        <source>%1 collected a double salary of %2.</source>
        <translation>%1 erhält doppeltes Gehalt: %2.</translation>
    </message>
    <message>
        <source>%1 was dealt %2.</source>
        <translation>%1 bekommt zu Beginn %2.</translation>
    </message>
    <message>
        <source>%1 is in jail, and gets no rent.</source>
        <translation>%1 sitzt im Gefängnis und bekommt keine Miete.</translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation>%1 kaufen</translation>
    </message>
    <message>
        <source>Buying %3 gives an estimated %1 chance of winning, and letting it go %2.</source>
        <translation>%3 zu kaufen ergibt eine Siegchance von geschätzt %1, darauf zu verzichten %2.</translation>
    </message>
    <message>
        <source>Keeping the cash gives an estimated %1 chance of winning, and buying %3 only %2.</source>
        <translation>Das Geld zu behalten ergibt eine Siegchance von geschätzt %1, %3 zu kaufen nur %2.</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>%1 bieten</translation>
    </message>
    <message>
        <source>Bidding on for %3 gives an estimated %1 chance of winning, and passing %2.</source>
        <translation>Für %3 weiterzubieten ergibt eine Siegchance von geschätzt %1, zu passen %2.</translation>
    </message>
    <message>
        <source>Passing gives an estimated %1 chance of winning, and paying that much for %3 only %2.</source>
        <translation>Zu passen ergibt eine Siegchance von geschätzt %1, so viel für %3 zu zahlen nur %2.</translation>
    </message>
    <message>
        <source>Taking %3 gives an estimated %1 chance of winning, and turning the offer down %2.</source>
        <translation>%3 zu nehmen ergibt eine Siegchance von geschätzt %1, das Angebot abzulehnen %2.</translation>
    </message>
    <message>
        <source>Turn the offer down</source>
        <translation>Das Angebot ablehnen</translation>
    </message>
    <message>
        <source>Keeping %3 gives an estimated %1 chance of winning, and this trade only %2.</source>
        <translation>%3 zu behalten ergibt eine Siegchance von geschätzt %1, dieser Tausch nur %2.</translation>
    </message>
    <message>
        <source>Make no offer</source>
        <translation>Kein Angebot machen</translation>
    </message>
    <message>
        <source>Sell nothing</source>
        <translation>Nichts verkaufen</translation>
    </message>
    <message>
        <source>Keeping the buildings on %3 gives an estimated %1 chance of winning, and selling %2.</source>
        <translation>Die Gebäude auf %3 zu behalten ergibt eine Siegchance von geschätzt %1, sie zu verkaufen %2.</translation>
    </message>
    <message>
        <source>Build on %1</source>
        <translation>Auf %1 bauen</translation>
    </message>
    <message>
        <source>Building now, starting on %3, gives an estimated %1 chance of winning, and waiting a round %2.</source>
        <translation>Jetzt zu bauen, zuerst auf %3, ergibt eine Siegchance von geschätzt %1, eine Runde zu warten %2.</translation>
    </message>
</context>
<context>
    <name>MonopolyBoard</name>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Community Chest</source>
        <translation>Gemeinschaft</translation>
    </message>
    <message>
        <source>Income Tax</source>
        <translation>Lohnsteuer</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Jail / Just Visiting</source>
        <translation>Gefängnis / Nur zu Besuch</translation>
    </message>
    <message>
        <source>Electric Company</source>
        <translation>E-Werk</translation>
    </message>
    <message>
        <source>Free Parking</source>
        <translation>Frei Parken</translation>
    </message>
    <message>
        <source>Water Works</source>
        <translation>Wasserwerk</translation>
    </message>
    <message>
        <source>Go to Jail</source>
        <translation>Geh ins Gefängnis</translation>
    </message>
    <message>
        <source>Luxury Tax</source>
        <translation>Luxussteuer</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>Bankrott</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>in jail</source>
        <translation>im Gefängnis</translation>
    </message>
    <message>
        <source>jail card</source>
        <translation>Freikarte</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>You are out of the game.</source>
        <translation>Du bist ausgeschieden.</translation>
    </message>
    <message>
        <source>You have %1 in cash, and are worth %2.</source>
        <translation>Du hast %1 in bar und ein Vermögen von %2.</translation>
    </message>
    <message>
        <source>You are in jail.</source>
        <translation>Du bist im Gefängnis.</translation>
    </message>
    <message>
        <source>You are on %1</source>
        <translation>Dein Feld: %1</translation>
    </message>
    <message>
        <source>Jail cards</source>
        <translation>Freikarten</translation>
    </message>
    <message>
        <source>Your deeds</source>
        <translation>Dein Besitz</translation>
    </message>
    <message>
        <source>Highest bid</source>
        <translation>Höchstgebot</translation>
    </message>
    <message>
        <source>Your token is here. Roll the dice to move it, buy streets and collect rent. The richest player at the end wins.</source>
        <translation>Hier steht deine Figur. Würfle, um zu ziehen, kaufe Straßen und kassiere Miete. Wer am Ende am reichsten ist, gewinnt.</translation>
    </message>
    <message>
        <source>Your token is here. Roll the dice to move it, buy streets and collect rent. You win when all the others have run out of money.</source>
        <translation>Hier steht deine Figur. Würfle, um zu ziehen, kaufe Straßen und kassiere Miete. Du gewinnst, wenn alle anderen pleite sind.</translation>
    </message>
    <message>
        <source>Nobody owns this yet. If you buy it, other players pay you rent when they stop here.</source>
        <translation>Das gehört noch niemandem. Wenn du es kaufst, zahlen dir die anderen Miete, sobald sie hier landen.</translation>
    </message>
    <message>
        <source>You are in jail. To get out, roll a double, pay the fine or use a jail card.</source>
        <translation>Du bist im Gefängnis. Würfle einen Pasch, zahle die Strafe oder nutze eine Freikarte, um herauszukommen.</translation>
    </message>
    <message>
        <source>Short of money? The bank lends you some if you mortgage what you own. It earns no rent until you pay that back.</source>
        <translation>Knapp bei Kasse? Für eine Hypothek auf deinen Besitz leiht dir die Bank Geld. Miete bringt er erst wieder, wenn du es zurückzahlst.</translation>
    </message>
    <message>
        <source>Each ring marks something that another player owns. If you stop there, you pay rent.</source>
        <translation>Was umrandet ist, gehört jemand anderem. Wenn du dort landest, zahlst du Miete.</translation>
    </message>
    <message>
        <source>Own every street of one colour, and you can build houses on them. Houses bring much more rent.</source>
        <translation>Gehören dir alle Straßen einer Farbe, kannst du dort Häuser bauen. Häuser bringen viel mehr Miete.</translation>
    </message>
    <message>
        <source>An auction! Everyone may bid for this, and the highest bid buys it. If you pass, you cannot bid for it again.</source>
        <translation>Eine Versteigerung! Alle dürfen bieten, und das höchste Gebot gewinnt. Wenn du passt, darfst du hier nicht mehr bieten.</translation>
    </message>
    <message>
        <source>Each time you go round the board and pass this corner, the bank pays you %1.</source>
        <translation>Immer wenn du eine Runde schaffst und an dieser Ecke vorbeikommst, zahlt dir die Bank %1.</translation>
    </message>
</context>
<context>
    <name>MonopolyCards</name>
    <message>
        <source>A tailwind all the way. Advance to Go.</source>
        <translation>Rückenwind auf ganzer Strecke. Zieh vor auf Los.</translation>
    </message>
    <message>
        <source>A window seat is free. Advance to Reading Railroad.</source>
        <translation>Ein Fensterplatz ist frei. Zieh vor zur Reading Railroad.</translation>
    </message>
    <message>
        <source>Your cat was last seen at St. Charles Place. Advance there.</source>
        <translation>Deine Katze wurde zuletzt am St. Charles Place gesehen. Zieh dorthin vor.</translation>
    </message>
    <message>
        <source>You hear a street party. Advance to Illinois Avenue.</source>
        <translation>Du hörst ein Straßenfest. Zieh vor zur Illinois Avenue.</translation>
    </message>
    <message>
        <source>The doctor prescribes sea air. Advance to Boardwalk.</source>
        <translation>Die Ärztin verordnet Seeluft. Zieh vor zum Boardwalk.</translation>
    </message>
    <message>
        <source>Your meter is spinning. Go on to the next utility; its owner gets ten times a fresh roll.</source>
        <translation>Dein Zähler rast. Zieh zum nächsten Werk; wem es gehört, dem zahlst du das Zehnfache eines neuen Wurfs.</translation>
    </message>
    <message>
        <source>You board without a ticket. Go on to the next railroad; its owner gets double rent.</source>
        <translation>Du fährst schwarz. Zieh zum nächsten Bahnhof; wem er gehört, dem zahlst du doppelte Miete.</translation>
    </message>
    <message>
        <source>Rush hour! Go on to the next railroad; its owner gets double rent.</source>
        <translation>Stoßzeit! Zieh zum nächsten Bahnhof; wem er gehört, dem zahlst du doppelte Miete.</translation>
    </message>
    <message>
        <source>There is money in last winter&apos;s coat. Collect $50.</source>
        <translation>Im Wintermantel steckt noch Geld. Du erhältst 50&#xa0;$.</translation>
    </message>
    <message>
        <source>A film crew rents your front door. Collect $150.</source>
        <translation>Ein Filmteam mietet deine Haustür. Du erhältst 150&#xa0;$.</translation>
    </message>
    <message>
        <source>That library book was due in spring. Pay $15.</source>
        <translation>Das Buch aus der Bücherei war im Frühling fällig. Zahle 15&#xa0;$.</translation>
    </message>
    <message>
        <source>You said dinner was on you, and they heard. Pay each player $50.</source>
        <translation>„Das Essen geht auf mich“, und alle haben es gehört. Zahle allen je 50&#xa0;$.</translation>
    </message>
    <message>
        <source>You left your umbrella behind. Go back three squares.</source>
        <translation>Du hast deinen Schirm liegen lassen. Geh drei Felder zurück.</translation>
    </message>
    <message>
        <source>Hail finds every roof. Pay $25 for each house and $100 for each hotel.</source>
        <translation>Der Hagel findet jedes Dach. Zahle 25&#xa0;$ pro Haus und 100&#xa0;$ pro Hotel.</translation>
    </message>
    <message>
        <source>You were seen fishing coins from the fountain. Off to jail, with no salary.</source>
        <translation>Man hat dich Münzen aus dem Brunnen fischen sehen. Ab ins Gefängnis, ohne Gehalt.</translation>
    </message>
    <message>
        <source>The warden drops a key. Keep it until you want to leave jail.</source>
        <translation>Der Wärter verliert einen Schlüssel. Behalte ihn, bis du aus dem Gefängnis willst.</translation>
    </message>
    <message>
        <source>You lead the town parade. Advance to Go.</source>
        <translation>Du führst den Festumzug an. Zieh vor auf Los.</translation>
    </message>
    <message>
        <source>The painting in the attic is genuine. Collect $200.</source>
        <translation>Das Gemälde vom Dachboden ist echt. Du erhältst 200&#xa0;$.</translation>
    </message>
    <message>
        <source>Your pumpkin is the largest at the fair. Collect $100.</source>
        <translation>Dein Kürbis ist der größte beim Erntefest. Du erhältst 100&#xa0;$.</translation>
    </message>
    <message>
        <source>The radio plays your jingle again. Collect $100.</source>
        <translation>Im Radio läuft wieder dein Jingle. Du erhältst 100&#xa0;$.</translation>
    </message>
    <message>
        <source>Somebody buys your exercise bike. Collect $50.</source>
        <translation>Jemand kauft deinen Heimtrainer. Du erhältst 50&#xa0;$.</translation>
    </message>
    <message>
        <source>You talk a parrot down from a tree. Collect $25.</source>
        <translation>Du lockst einen Papagei vom Baum. Du erhältst 25&#xa0;$.</translation>
    </message>
    <message>
        <source>You finally return the empty bottles. Collect $20.</source>
        <translation>Du bringst endlich das Leergut weg. Du erhältst 20&#xa0;$.</translation>
    </message>
    <message>
        <source>The sofa gives up its coins. Collect $10.</source>
        <translation>Das Sofa rückt seine Münzen heraus. Du erhältst 10&#xa0;$.</translation>
    </message>
    <message>
        <source>Your home run finds a window. Pay $50.</source>
        <translation>Dein Traumschuss trifft ein Fenster. Zahle 50&#xa0;$.</translation>
    </message>
    <message>
        <source>The toffee wins, and the dentist sends a bill. Pay $100.</source>
        <translation>Das Karamell gewinnt, der Zahnarzt schickt die Rechnung. Zahle 100&#xa0;$.</translation>
    </message>
    <message>
        <source>Your child takes up the tuba. Pay $150.</source>
        <translation>Dein Kind lernt jetzt Tuba. Zahle 150&#xa0;$.</translation>
    </message>
    <message>
        <source>Everyone pays to hear you sing, or to make you stop. Collect $50 from each player.</source>
        <translation>Alle zahlen, damit du singst oder damit du aufhörst. Du erhältst von allen je 50&#xa0;$.</translation>
    </message>
    <message>
        <source>Your muffins sell out. Collect $10 from each player.</source>
        <translation>Deine Muffins sind ausverkauft. Du erhältst von allen je 10&#xa0;$.</translation>
    </message>
    <message>
        <source>Woodpeckers move in. Pay $40 for each house and $115 for each hotel.</source>
        <translation>Spechte ziehen ein. Zahle 40&#xa0;$ pro Haus und 115&#xa0;$ pro Hotel.</translation>
    </message>
    <message>
        <source>The mayor&apos;s statue has a moustache, and you have the paint. Off to jail, with no salary.</source>
        <translation>Das Denkmal des Bürgermeisters hat einen Schnurrbart und du die Farbe. Ab ins Gefängnis, ohne Gehalt.</translation>
    </message>
    <message>
        <source>A cake arrives, oddly heavy. Keep it until you want to leave jail.</source>
        <translation>Ein Kuchen kommt an, seltsam schwer. Behalte ihn, bis du aus dem Gefängnis willst.</translation>
    </message>
</context>
<context>
    <name>MonopolyConfig</name>
    <message>
        <source>a square&apos;s type cannot be changed.</source>
        <translation>der Typ eines Feldes lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>a street&apos;s group cannot be changed.</source>
        <translation>die Gruppe einer Straße lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>lifting a mortgage cannot cost less than it pays.</source>
        <translation>eine Hypothek abzulösen darf nicht weniger kosten, als sie einbringt.</translation>
    </message>
    <message>
        <source>it must be from 0 to %1.</source>
        <translation>der Wert muss zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>this square has no such figure.</source>
        <translation>dieses Feld hat keinen solchen Wert.</translation>
    </message>
    <message>
        <source>this square cannot be moved.</source>
        <translation>dieses Feld lässt sich nicht verschieben.</translation>
    </message>
</context>
<context>
    <name>MonopolyLook</name>
    <message>
        <source>Net worth</source>
        <translation>Vermögen</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Offiziell</translation>
    </message>
    <message>
        <source>Play until all but one are bankrupt.</source>
        <translation>Gespielt wird, bis alle bis auf einen bankrott sind.</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Kurzes Spiel</translation>
    </message>
    <message>
        <source>Rounds, then the richest wins</source>
        <translation>Runden, dann zählt das Vermögen</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Starting cash</source>
        <translation>Startgeld</translation>
    </message>
    <message>
        <source>Salary for passing Go</source>
        <translation>Gehalt bei Los</translation>
    </message>
    <message>
        <source>Jackpot on Free Parking</source>
        <translation>Jackpot auf Frei Parken</translation>
    </message>
    <message>
        <source>Trading</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>Auctions</source>
        <translation>Auktionen</translation>
    </message>
    <message>
        <source>Lowest bid</source>
        <translation>Mindestgebot</translation>
    </message>
    <message>
        <source>Seconds to bid (0: no limit)</source>
        <translation>Sekunden zum Bieten (0: kein Limit)</translation>
    </message>
    <message>
        <source>Income tax</source>
        <translation>Lohnsteuer</translation>
    </message>
    <message>
        <source>Pay a share of net worth if that is less</source>
        <translation>Anteil am Vermögen zahlen, falls günstiger</translation>
    </message>
    <message>
        <source>That share, in per cent</source>
        <translation>Dieser Anteil in Prozent</translation>
    </message>
    <message>
        <source>Luxury tax</source>
        <translation>Luxussteuer</translation>
    </message>
    <message>
        <source>Fine to leave jail</source>
        <translation>Strafe zum Freikommen</translation>
    </message>
    <message>
        <source>Tries for doubles in jail</source>
        <translation>Paschversuche im Gefängnis</translation>
    </message>
    <message>
        <source>Houses in the bank</source>
        <translation>Häuser in der Bank</translation>
    </message>
    <message>
        <source>Hotels in the bank</source>
        <translation>Hotels in der Bank</translation>
    </message>
    <message>
        <source>Buy a deed, or decline it</source>
        <translation>Ein Grundstück kaufen oder ablehnen</translation>
    </message>
    <message>
        <source>Type a bid, or the cash of a trade</source>
        <translation>Ein Gebot oder das Geld eines Handels tippen</translation>
    </message>
    <message>
        <source>In an auction: bid, pass</source>
        <translation>In der Auktion: bieten, passen</translation>
    </message>
    <message>
        <source>Open your deeds</source>
        <translation>Deine Grundstücke öffnen</translation>
    </message>
    <message>
        <source>There: build, sell, mortgage or lift</source>
        <translation>Dort: bauen, verkaufen, beleihen oder ablösen</translation>
    </message>
    <message>
        <source>Put a trade together, send it, withdraw it</source>
        <translation>Einen Handel zusammenstellen, senden, zurückziehen</translation>
    </message>
    <message>
        <source>Accept, reject or counter an offer</source>
        <translation>Ein Angebot annehmen, ablehnen oder kontern</translation>
    </message>
    <message>
        <source>In jail: pay, use a card</source>
        <translation>Im Gefängnis: zahlen, Karte einsetzen</translation>
    </message>
    <message>
        <source>Close your deeds or the trade</source>
        <translation>Grundstücke oder Handel schließen</translation>
    </message>
    <message>
        <source>Double salary for landing on Go</source>
        <translation>Doppeltes Gehalt genau auf Los</translation>
    </message>
    <message>
        <source>Collect rent while in jail</source>
        <translation>Miete auch im Gefängnis</translation>
    </message>
    <message>
        <source>Deeds dealt to each player</source>
        <translation>Grundstücke für jeden zu Beginn</translation>
    </message>
    <message>
        <source>See what each player holds</source>
        <translation>Den Besitz jedes Spielers ansehen</translation>
    </message>
    <message>
        <source>Two deeds each are dealt; after 23 rounds the richest wins.</source>
        <translation>Alle bekommen zwei Grundstücke; nach 23 Runden gewinnt, wer am reichsten ist.</translation>
    </message>
</context>
<context>
    <name>NextTables</name>
    <message>
        <source>This game is not over yet.</source>
        <translation>Dieses Spiel ist noch nicht vorbei.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n seats.</source>
        <translation>
            <numerusform>%1 hat nur %n Platz.</numerusform>
            <numerusform>%1 hat nur %n Plätze.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OutsideEngine</name>
    <message>
        <source>The engine &quot;%1&quot; is missing, or is not a program.</source>
        <translation>Die Engine „%1“ fehlt oder ist kein Programm.</translation>
    </message>
    <message>
        <source>%1 cannot be played by an engine.</source>
        <translation>%1 kann nicht von einer Engine gespielt werden.</translation>
    </message>
    <message>
        <source>No engine was found on the host&apos;s computer. Install %1 there, or choose one in the settings or with --engine.</source>
        <translation>Auf dem Host wurde keine Engine gefunden. Installiere dort %1 oder wähle eine in den Einstellungen oder mit --engine.</translation>
    </message>
</context>
<context>
    <name>Packet</name>
    <message>
        <source>The ack id is too large.</source>
        <translation>Die Ack-ID ist zu groß.</translation>
    </message>
    <message>
        <source>That is not a Socket.IO packet.</source>
        <translation>Das ist kein Socket.IO-Paket.</translation>
    </message>
    <message>
        <source>An event is an array that starts with its name.</source>
        <translation>Ein Ereignis ist ein Array, das mit seinem Namen beginnt.</translation>
    </message>
</context>
<context>
    <name>PanelForm</name>
    <message>
        <source>mortgaged</source>
        <translation>mit Hypothek</translation>
    </message>
    <message>
        <source>hotel</source>
        <translation>Hotel</translation>
    </message>
    <message>
        <source>1 house</source>
        <translation>1 Haus</translation>
    </message>
    <message numerus="yes">
        <source>%n houses</source>
        <translation>
            <numerusform>%n Haus</numerusform>
            <numerusform>%n Häuser</numerusform>
        </translation>
    </message>
    <message>
        <source>for sale at %1</source>
        <translation>zu kaufen für %1</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>von dir</translation>
    </message>
    <message>
        <source>rent %1</source>
        <translation>Miete %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1, chosen</source>
        <translation>%1, ausgewählt</translation>
    </message>
</context>
<context>
    <name>Pdn</name>
    <message>
        <source>GameType %1 is another variant. Only English draughts, GameType 21, can be opened.</source>
        <translation>GameType %1 ist eine andere Variante. Nur englische Dame, GameType 21, lässt sich öffnen.</translation>
    </message>
    <message>
        <source>The man on %1 stands on its crowning row, and is read as a king.</source>
        <translation>Der Stein auf %1 steht auf der gegnerischen Grundreihe und wird als Dame gelesen.</translation>
    </message>
    <message>
        <source>The game has no such move.</source>
        <translation>Diesen Zug gibt es in dem Spiel nicht.</translation>
    </message>
    <message>
        <source>Squares with letters are another variant. Only English draughts, with squares from 1 to 32, can be opened.</source>
        <translation>Felder mit Buchstaben gehören zu einer anderen Variante. Nur englische Dame mit den Feldern 1 bis 32 lässt sich öffnen.</translation>
    </message>
</context>
<context>
    <name>PeopleEntries</name>
    <message>
        <source>Unmute %1</source>
        <translation>%1 wieder chatten lassen</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>%1 stummschalten</translation>
    </message>
    <message>
        <source>Remove %1? They cannot come back to this game.</source>
        <translation>%1 entfernen? Eine Rückkehr in dieses Spiel ist nicht möglich.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Someone here takes %1&apos;s seat…</source>
        <translation>Jemand hier übernimmt den Platz von %1…</translation>
    </message>
    <message>
        <source>Who else plays at this computer?</source>
        <translation>Wer spielt noch an diesem Computer?</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>No more hints for %1</source>
        <translation>Keine Tipps mehr für %1</translation>
    </message>
    <message>
        <source>Allow hints for %1</source>
        <translation>Tipps für %1 erlauben</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>%1 About %2 min for four.</source>
        <translation>%1 Zu viert etwa %2&#xa0;min.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Noch mal würfeln</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Yours is the highest bid for %1.</source>
        <translation>Dein Gebot für %1 ist das höchste.</translation>
    </message>
    <message>
        <source>%1 is being auctioned.</source>
        <translation>%1 wird versteigert.</translation>
    </message>
    <message>
        <source>Auction for %1: bid or pass.</source>
        <translation>Auktion für %1: Biete oder passe.</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>%1 bieten</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>%1 must raise cash.</source>
        <translation>%1 muss Geld beschaffen.</translation>
    </message>
    <message>
        <source>You are %1 short, with nothing left to sell.</source>
        <translation>Dir fehlen %1, und du hast nichts mehr zu verkaufen.</translation>
    </message>
    <message>
        <source>Go bankrupt</source>
        <translation>Bankrott erklären</translation>
    </message>
    <message>
        <source>You are %1 short. Sell, mortgage or trade.</source>
        <translation>Dir fehlen %1. Verkaufe, beleihe oder handle.</translation>
    </message>
    <message>
        <source>Raise it for me</source>
        <translation>Geld beschaffen</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>%1 offers you a trade.</source>
        <translation>%1 bietet dir einen Handel an.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>%1 is considering an offer.</source>
        <translation>%1 prüft ein Angebot.</translation>
    </message>
    <message>
        <source>%1 may buy %2.</source>
        <translation>%1 kann %2 kaufen.</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Für %1 kaufen</translation>
    </message>
    <message>
        <source>%1 is for sale.</source>
        <translation>%1 steht zum Verkauf.</translation>
    </message>
    <message>
        <source>You lack the cash for %1.</source>
        <translation>Für %1 fehlt dir das Geld.</translation>
    </message>
    <message>
        <source>Auction it</source>
        <translation>Versteigern</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Verzichten</translation>
    </message>
    <message>
        <source>You are in jail: roll, pay or use a card.</source>
        <translation>Du bist im Gefängnis: Würfle, zahle oder nutze eine Karte.</translation>
    </message>
    <message>
        <source>Roll for doubles</source>
        <translation>Pasch versuchen</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Du bist am Zug.</translation>
    </message>
    <message>
        <source>Build or trade if you like, then end your turn.</source>
        <translation>Baue oder handle, wenn du magst, und beende dann deinen Zug.</translation>
    </message>
    <message>
        <source>Doubles! You roll again.</source>
        <translation>Pasch! Du würfelst noch einmal.</translation>
    </message>
</context>
<context>
    <name>PropertyPanel</name>
    <message>
        <source>Nobody owns this yet. Land on it to buy it.</source>
        <translation>Das gehört noch niemandem. Lande darauf, um es zu kaufen.</translation>
    </message>
    <message>
        <source>Make an offer</source>
        <translation>Angebot machen</translation>
    </message>
    <message>
        <source>Hotel for %1</source>
        <translation>Hotel für %1</translation>
    </message>
    <message>
        <source>House for %1</source>
        <translation>Haus für %1</translation>
    </message>
    <message>
        <source>Sell one: +%1</source>
        <translation>Verkaufen: +%1</translation>
    </message>
    <message>
        <source>Sell a house</source>
        <translation>Haus verkaufen</translation>
    </message>
    <message>
        <source>Lift for %1</source>
        <translation>Ablösen: %1</translation>
    </message>
    <message>
        <source>Mortgage: +%1</source>
        <translation>Hypothek: +%1</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>RateLimit</name>
    <message>
        <source>The limit is %1 messages a second.</source>
        <translation>Das Limit liegt bei %1 Nachrichten pro Sekunde.</translation>
    </message>
</context>
<context>
    <name>Reachability</name>
    <message>
        <source>The likely cause is the firewall %1. To let friends in, type in a terminal:
%2</source>
        <translation>Wahrscheinlich liegt es an der Firewall %1. Um Freunde hereinzulassen, tippe in ein Terminal:
%2</translation>
    </message>
    <message>
        <source>The likely cause is Windows&apos; firewall. In Windows&apos; network settings, change this network from Public to Private, and allow LAN Games through the firewall.</source>
        <translation>Wahrscheinlich liegt es an der Windows-Firewall. Stelle dieses Netzwerk in den Netzwerkeinstellungen von Öffentlich auf Privat, und lass LAN Games durch die Firewall.</translation>
    </message>
    <message>
        <source>The likely cause is a missing permission. In System Settings, allow LAN Games under Privacy &amp; Security, Local Network, and under Network, Firewall.</source>
        <translation>Wahrscheinlich fehlt eine Erlaubnis. Erlaube LAN Games in den Systemeinstellungen unter Datenschutz &amp; Sicherheit, Lokales Netzwerk, und unter Netzwerk, Firewall.</translation>
    </message>
    <message>
        <source>The likely cause is the network. Are you all on the same one? Guest Wi-Fi often keeps computers apart, and so can a VPN or a firewall.</source>
        <translation>Wahrscheinlich liegt es am Netzwerk. Seid ihr alle im selben? Gäste-WLAN trennt Computer oft voneinander, ebenso ein VPN oder eine Firewall.</translation>
    </message>
</context>
<context>
    <name>RecordReader</name>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Spiel %1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>The Result tag differs from the result after the moves, which is the one taken.</source>
        <translation>Das Result-Tag weicht vom Ergebnis hinter den Zügen ab. Es gilt das hinter den Zügen.</translation>
    </message>
    <message>
        <source>There is no game in PGN or PDN in it.</source>
        <translation>Darin ist kein Spiel in PGN oder PDN.</translation>
    </message>
    <message>
        <source>The limit is %1 games a file. The rest is not read.</source>
        <translation>Das Limit liegt bei %1 Spielen pro Datei. Der Rest wird nicht gelesen.</translation>
    </message>
    <message>
        <source>The result &quot;%1&quot; is no win or draw. It is kept in the tag OriginalResult.</source>
        <translation>Das Ergebnis „%1“ ist weder Sieg noch Remis. Es bleibt im Tag OriginalResult erhalten.</translation>
    </message>
    <message>
        <source>Some letters are not in the encoding of the rest of the file, and cannot be read.</source>
        <translation>Einige Buchstaben sind anders kodiert als der Rest der Datei und nicht lesbar.</translation>
    </message>
    <message>
        <source>It is not text in any known encoding. Save it as UTF-8.</source>
        <translation>Das ist kein Text in einer bekannten Kodierung. Speichere ihn als UTF-8.</translation>
    </message>
    <message>
        <source>The rest of the file cannot be read: %1</source>
        <translation>Der Rest der Datei lässt sich nicht lesen: %1</translation>
    </message>
</context>
<context>
    <name>RequestParser</name>
    <message>
        <source>A request&apos;s head is limited to %1 KiB.</source>
        <translation>Der Header einer Anfrage ist auf %1&#xa0;KiB begrenzt.</translation>
    </message>
    <message>
        <source>A request&apos;s body is limited to %1 KiB.</source>
        <translation>Der Body einer Anfrage ist auf %1&#xa0;KiB begrenzt.</translation>
    </message>
    <message>
        <source>That is not an HTTP request: %1.</source>
        <translation>Das ist keine HTTP-Anfrage: %1.</translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>Abandoned</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Score: %L1</source>
        <translation>Punkte: %L1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>The game has not begun.</source>
        <translation>Das Spiel hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>A game with other people has no review until it is over.</source>
        <translation>Ein Spiel mit anderen Personen lässt sich erst analysieren, wenn es vorbei ist.</translation>
    </message>
    <message>
        <source>A review may have %1 steps.</source>
        <translation>Eine Analyse darf höchstens %1 Schritte haben.</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Erzwungen</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Am besten</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Ungenauigkeit</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Grober Fehler</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>ReviewStyle</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1, %2 points</source>
        <translation>%1, %2 Punkte</translation>
    </message>
    <message>
        <source>Judged exactly.</source>
        <translation>Exakt bewertet.</translation>
    </message>
    <message>
        <source>Judged by the built-in search.</source>
        <translation>Von der eingebauten Suche bewertet.</translation>
    </message>
    <message>
        <source>Judged by the engine.</source>
        <translation>Von der Engine bewertet.</translation>
    </message>
    <message>
        <source>Judged by the odds of each shot.</source>
        <translation>Nach der Trefferchance jedes Schusses bewertet.</translation>
    </message>
    <message>
        <source>An estimate: only clear differences are judged.</source>
        <translation>Eine Schätzung: Nur klare Unterschiede zählen.</translation>
    </message>
</context>
<context>
    <name>Risk</name>
    <message>
        <source>the map cannot be changed.</source>
        <translation>die Weltkarte lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Raise armies, take continents, and conquer the world.</source>
        <translation>Stell Armeen auf, besetze Kontinente und erobere die Welt.</translation>
    </message>
    <message>
        <source>Place armies</source>
        <translation>Armeen setzen</translation>
    </message>
    <message>
        <source>Trade a set</source>
        <translation>Serie eintauschen</translation>
    </message>
    <message>
        <source>Start attacking</source>
        <translation>Zum Angriff</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Verteidigen</translation>
    </message>
    <message>
        <source>Move in</source>
        <translation>Einrücken</translation>
    </message>
    <message>
        <source>Stop attacking</source>
        <translation>Angriffe beenden</translation>
    </message>
    <message>
        <source>Fortify</source>
        <translation>Verlegen</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Alaska</source>
        <translation>Alaska</translation>
    </message>
    <message>
        <source>Northwest Territory</source>
        <translation>Nordwest-Territorium</translation>
    </message>
    <message>
        <source>Greenland</source>
        <translation>Grönland</translation>
    </message>
    <message>
        <source>Alberta</source>
        <translation>Alberta</translation>
    </message>
    <message>
        <source>Ontario</source>
        <translation>Ontario</translation>
    </message>
    <message>
        <source>Quebec</source>
        <translation>Quebec</translation>
    </message>
    <message>
        <source>Western United States</source>
        <translation>Weststaaten</translation>
    </message>
    <message>
        <source>Eastern United States</source>
        <translation>Oststaaten</translation>
    </message>
    <message>
        <source>Central America</source>
        <translation>Mittelamerika</translation>
    </message>
    <message>
        <source>Venezuela</source>
        <translation>Venezuela</translation>
    </message>
    <message>
        <source>Brazil</source>
        <translation>Brasilien</translation>
    </message>
    <message>
        <source>Peru</source>
        <translation>Peru</translation>
    </message>
    <message>
        <source>Argentina</source>
        <translation>Argentinien</translation>
    </message>
    <message>
        <source>Iceland</source>
        <translation>Island</translation>
    </message>
    <message>
        <source>Scandinavia</source>
        <translation>Skandinavien</translation>
    </message>
    <message>
        <source>Ukraine</source>
        <translation>Ukraine</translation>
    </message>
    <message>
        <source>Great Britain</source>
        <translation>Großbritannien</translation>
    </message>
    <message>
        <source>Northern Europe</source>
        <translation>Nordeuropa</translation>
    </message>
    <message>
        <source>Western Europe</source>
        <translation>Westeuropa</translation>
    </message>
    <message>
        <source>Southern Europe</source>
        <translation>Südeuropa</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Nordafrika</translation>
    </message>
    <message>
        <source>Egypt</source>
        <translation>Ägypten</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Ostafrika</translation>
    </message>
    <message>
        <source>Congo</source>
        <translation>Kongo</translation>
    </message>
    <message>
        <source>South Africa</source>
        <translation>Südafrika</translation>
    </message>
    <message>
        <source>Madagascar</source>
        <translation>Madagaskar</translation>
    </message>
    <message>
        <source>Ural</source>
        <translation>Ural</translation>
    </message>
    <message>
        <source>Siberia</source>
        <translation>Sibirien</translation>
    </message>
    <message>
        <source>Yakutsk</source>
        <translation>Jakutsk</translation>
    </message>
    <message>
        <source>Kamchatka</source>
        <translation>Kamtschatka</translation>
    </message>
    <message>
        <source>Irkutsk</source>
        <translation>Irkutsk</translation>
    </message>
    <message>
        <source>Mongolia</source>
        <translation>Mongolei</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japan</translation>
    </message>
    <message>
        <source>Afghanistan</source>
        <translation>Afghanistan</translation>
    </message>
    <message>
        <source>China</source>
        <translation>China</translation>
    </message>
    <message>
        <source>Middle East</source>
        <translation>Nahost</translation>
    </message>
    <message>
        <source>India</source>
        <translation>Indien</translation>
    </message>
    <message>
        <source>Siam</source>
        <translation>Siam</translation>
    </message>
    <message>
        <source>Indonesia</source>
        <translation>Indonesien</translation>
    </message>
    <message>
        <source>New Guinea</source>
        <translation>Neuguinea</translation>
    </message>
    <message>
        <source>Western Australia</source>
        <translation>Westaustralien</translation>
    </message>
    <message>
        <source>Eastern Australia</source>
        <translation>Ostaustralien</translation>
    </message>
    <message>
        <source>North America</source>
        <translation>Nordamerika</translation>
    </message>
    <message>
        <source>South America</source>
        <translation>Südamerika</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europa</translation>
    </message>
    <message>
        <source>Africa</source>
        <translation>Afrika</translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>Asien</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>Australien</translation>
    </message>
    <message>
        <source>You are out of the game.</source>
        <translation>Du bist ausgeschieden.</translation>
    </message>
    <message>
        <source>That cannot be done in this phase of the turn.</source>
        <translation>Das geht in dieser Phase des Zuges nicht.</translation>
    </message>
    <message>
        <source>That territory is not yours.</source>
        <translation>Dieses Gebiet gehört dir nicht.</translation>
    </message>
    <message>
        <source>Claim an empty territory while there is one.</source>
        <translation>Besetze ein freies Gebiet, solange es eines gibt.</translation>
    </message>
    <message>
        <source>In the setup, armies are placed one at a time.</source>
        <translation>Beim Aufbau werden Armeen einzeln gesetzt.</translation>
    </message>
    <message>
        <source>The number of armies must be at least 1.</source>
        <translation>Es muss mindestens 1 Armee sein.</translation>
    </message>
    <message>
        <source>You do not have that many armies to place.</source>
        <translation>So viele Armeen hast du nicht zu setzen.</translation>
    </message>
    <message>
        <source>Place all your armies first.</source>
        <translation>Setze zuerst alle deine Armeen.</translation>
    </message>
    <message>
        <source>With five cards or more, trade a set first.</source>
        <translation>Ab fünf Karten musst du erst eine Serie eintauschen.</translation>
    </message>
    <message>
        <source>No more sets can be traded in this turn.</source>
        <translation>In diesem Zug kannst du keine Serie mehr eintauschen.</translation>
    </message>
    <message>
        <source>Those cards are not in your hand.</source>
        <translation>Diese Karten hast du nicht auf der Hand.</translation>
    </message>
    <message>
        <source>A set is three alike, one of each, or any two with a wild card.</source>
        <translation>Eine Serie sind drei gleiche, drei verschiedene oder zwei beliebige mit Joker.</translation>
    </message>
    <message>
        <source>Those territories do not border each other.</source>
        <translation>Diese Gebiete grenzen nicht aneinander.</translation>
    </message>
    <message>
        <source>You cannot attack your own territory.</source>
        <translation>Du kannst dein eigenes Gebiet nicht angreifen.</translation>
    </message>
    <message>
        <source>There are too few armies there to attack.</source>
        <translation>Dort stehen zu wenige Armeen für einen Angriff.</translation>
    </message>
    <message>
        <source>That number of dice is not allowed here.</source>
        <translation>Diese Anzahl Würfel ist hier nicht erlaubt.</translation>
    </message>
    <message>
        <source>At least as many armies move in as dice were rolled.</source>
        <translation>Es rücken mindestens so viele Armeen ein, wie Würfel geworfen wurden.</translation>
    </message>
    <message>
        <source>One army has to stay behind.</source>
        <translation>Eine Armee muss zurückbleiben.</translation>
    </message>
    <message>
        <source>Your own territories do not connect those two.</source>
        <translation>Die beiden sind nicht durch deine Gebiete verbunden.</translation>
    </message>
    <message>
        <source>You have fortified in this turn already.</source>
        <translation>Du hast in diesem Zug schon Armeen verlegt.</translation>
    </message>
    <message>
        <source>1 army</source>
        <translation>1 Armee</translation>
    </message>
    <message numerus="yes">
        <source>%n armies</source>
        <translation>
            <numerusform>%n Armee</numerusform>
            <numerusform>%n Armeen</numerusform>
        </translation>
    </message>
    <message>
        <source>The territories are dealt.</source>
        <translation>Die Gebiete sind verteilt.</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <translation>%1 erhält %2.</translation>
    </message>
    <message>
        <source>%1 holds %2: +%3.</source>
        <translation>%1 hält %2: +%3.</translation>
    </message>
    <message>
        <source>%1 put %2 on %3.</source>
        <translation>%1 setzt %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 traded a set for %2.</source>
        <translation>%1 tauscht eine Serie gegen %2.</translation>
    </message>
    <message>
        <source>%1 conquered %2, coming from %3.</source>
        <translation>%1 erobert %2 von %3 aus.</translation>
    </message>
    <message>
        <source>%1 moved %2 from %3 to %4.</source>
        <translation>%1 verlegt %2 von %3 nach %4.</translation>
    </message>
    <message>
        <source>%1 drew a card.</source>
        <translation>%1 zieht eine Karte.</translation>
    </message>
    <message>
        <source>%1 has eliminated %2!</source>
        <translation>%1 hat %2 besiegt!</translation>
    </message>
    <message>
        <source>%1 is out, and leaves empty land.</source>
        <translation>%1 scheidet aus und hinterlässt freie Gebiete.</translation>
    </message>
    <message>
        <source>Conquer %1, %2 and a third continent.</source>
        <translation>Erobere %1, %2 und einen dritten Kontinent.</translation>
    </message>
    <message>
        <source>Conquer %1 and %2.</source>
        <translation>Erobere %1 und %2.</translation>
    </message>
    <message>
        <source>Hold %1 territories with two armies or more on each.</source>
        <translation>Halte %1 Gebiete mit je mindestens zwei Armeen.</translation>
    </message>
    <message>
        <source>Eliminate %1.</source>
        <translation>Besiege %1.</translation>
    </message>
    <message>
        <source>Hold %1 territories.</source>
        <translation>Halte %1 Gebiete.</translation>
    </message>
    <message>
        <source>%1 Losses: %3 for %2, %5 for %4.</source>
        <translation>%1 Verluste: %3 bei %2, %5 bei %4.</translation>
    </message>
    <message>
        <source>%1 held %2 against an attack from %3.</source>
        <translation>%1 hält %2 gegen einen Angriff von %3 aus.</translation>
    </message>
    <message>
        <source>%1 has a capital: %2.</source>
        <translation>%1 hat eine Hauptstadt: %2.</translation>
    </message>
    <message>
        <source>%1 has won their capital back!</source>
        <translation>%1 erobert die eigene Hauptstadt zurück!</translation>
    </message>
    <message>
        <source>%1 has taken the capital of %2!</source>
        <translation>%1 erobert die Hauptstadt von %2!</translation>
    </message>
    <message>
        <source>%1 holds every capital!</source>
        <translation>%1 hält alle Hauptstädte!</translation>
    </message>
    <message>
        <source>%1 has completed their mission!</source>
        <translation>%1 hat den Auftrag erfüllt!</translation>
    </message>
    <message>
        <source>The mission of %1: %2</source>
        <translation>Der Auftrag von %1: %2</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Reinforcing %1 instead of %2 is worth an estimated %3 armies more.</source>
        <translation>%1 statt %2 zu verstärken ist geschätzt %3 Armeen mehr wert.</translation>
    </message>
    <message>
        <source>The chance of taking %1 from %2 was only %3, so this attack costs an estimated %4 armies.</source>
        <translation>Die Chance, %1 von %2 aus zu erobern, lag nur bei %3; dieser Angriff kostet geschätzt %4 Armeen.</translation>
    </message>
    <message>
        <source>The chance of taking %1 from %2 was %3, and attacking on is worth an estimated %4 armies.</source>
        <translation>Die Chance, %1 von %2 aus zu erobern, lag bei %3; weiter anzugreifen ist geschätzt %4 Armeen wert.</translation>
    </message>
    <message>
        <source>Attack %1 from %2</source>
        <translation>%1 von %2 aus angreifen</translation>
    </message>
</context>
<context>
    <name>RiskBattleBand</name>
    <message>
        <source>%1 fell. Losses:</source>
        <translation>%1 erobert. Verluste:</translation>
    </message>
    <message>
        <source>%1, losses so far:</source>
        <translation>%1, Verluste bisher:</translation>
    </message>
    <message>
        <source>%1 held. Losses:</source>
        <translation>%1 gehalten. Verluste:</translation>
    </message>
</context>
<context>
    <name>RiskBoard</name>
    <message>
        <source>1 army</source>
        <translation>1 Armee</translation>
    </message>
    <message numerus="yes">
        <source>%n armies</source>
        <translation>
            <numerusform>%n Armee</numerusform>
            <numerusform>%n Armeen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RiskEventAnimator</name>
    <message>
        <source>%1 trades cards: +%2</source>
        <translation>%1 tauscht Karten: +%2</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1 scheidet aus</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Hauptstadt</translation>
    </message>
    <message>
        <source>Capital taken</source>
        <translation>Hauptstadt erobert</translation>
    </message>
    <message>
        <source>%1 has reached the goal</source>
        <translation>%1 hat das Ziel erreicht</translation>
    </message>
</context>
<context>
    <name>RiskGateway</name>
    <message>
        <source>This protocol needs a Risk table with cards off, manual setup, and chosen defence and move-in.</source>
        <translation>Dieses Protokoll braucht einen Risiko-Tisch ohne Karten, mit manuellem Aufbau und freier Wahl beim Verteidigen und Einrücken.</translation>
    </message>
    <message>
        <source>That token has no seat at this table.</source>
        <translation>Dieses Token hat keinen Platz an diesem Tisch.</translation>
    </message>
    <message>
        <source>This protocol cannot play with capitals or missions.</source>
        <translation>Dieses Protokoll kann nicht mit Hauptstädten oder Aufträgen spielen.</translation>
    </message>
</context>
<context>
    <name>RiskGoalBand</name>
    <message>
        <source>Any third %1</source>
        <translation>Ein dritter %1</translation>
    </message>
    <message>
        <source>Lands left: %1</source>
        <translation>Gebiete übrig: %1</translation>
    </message>
    <message>
        <source>Goal: the most territories.</source>
        <translation>Ziel: die meisten Gebiete.</translation>
    </message>
    <message>
        <source>Goal: the whole world.</source>
        <translation>Ziel: die ganze Welt.</translation>
    </message>
    <message>
        <source>Goal: every capital, your own too.</source>
        <translation>Ziel: alle Hauptstädte, auch deine eigene.</translation>
    </message>
    <message>
        <source>The missions are revealed.</source>
        <translation>Die Aufträge sind aufgedeckt.</translation>
    </message>
    <message>
        <source>Each player has a secret mission.</source>
        <translation>Alle haben einen geheimen Auftrag.</translation>
    </message>
    <message>
        <source>Your mission: conquer</source>
        <translation>Dein Auftrag: Erobere</translation>
    </message>
    <message>
        <source>Your mission: %1</source>
        <translation>Dein Auftrag: %1</translation>
    </message>
    <message>
        <source>%1 is out. New mission: %2</source>
        <translation>%1 ist raus. Neuer Auftrag: %2</translation>
    </message>
    <message>
        <source>%1 At first: %2</source>
        <translation>%1 Anfangs: %2</translation>
    </message>
</context>
<context>
    <name>RiskHandler</name>
    <message>
        <source>You are player %1, not player %2.</source>
        <translation>Du bist Spieler %1, nicht Spieler %2.</translation>
    </message>
    <message>
        <source>Send JoinGame first.</source>
        <translation>Sende zuerst JoinGame.</translation>
    </message>
    <message>
        <source>You have joined already.</source>
        <translation>Du bist schon beigetreten.</translation>
    </message>
    <message>
        <source>Only whoever opened this table can start it.</source>
        <translation>Nur wer diesen Tisch eröffnet hat, kann das Spiel starten.</translation>
    </message>
    <message>
        <source>Only the master, who joined first, starts the game.</source>
        <translation>Nur der Master, der zuerst beigetreten ist, startet das Spiel.</translation>
    </message>
    <message>
        <source>There is no country &quot;%1&quot;.</source>
        <translation>Es gibt kein Land „%1“.</translation>
    </message>
    <message>
        <source>Armies move from the attacking country into the conquered one first.</source>
        <translation>Zuerst rücken Armeen aus dem angreifenden Land ins eroberte ein.</translation>
    </message>
</context>
<context>
    <name>RiskHints</name>
    <message>
        <source>Move %1 from %2 to %3.</source>
        <translation>Verlege %1 von %2 nach %3.</translation>
    </message>
    <message>
        <source>Place %1 on %2.</source>
        <translation>Setze %1 auf %2.</translation>
    </message>
    <message>
        <source>Claim %1.</source>
        <translation>Besetze %1.</translation>
    </message>
    <message>
        <source>Trade the marked cards for %1.</source>
        <translation>Tausche die markierten Karten gegen %1.</translation>
    </message>
    <message>
        <source>Go on to your attacks.</source>
        <translation>Geh zum Angriff über.</translation>
    </message>
    <message>
        <source>Attack %1 from %2, with one roll.</source>
        <translation>Greife %1 von %2 aus an, mit einem Wurf.</translation>
    </message>
    <message>
        <source>Attack %1 from %2, but keep %3.</source>
        <translation>Greife %1 von %2 aus an, aber behalte %3.</translation>
    </message>
    <message>
        <source>Attack %1 from %2.</source>
        <translation>Greife %1 von %2 aus an.</translation>
    </message>
    <message>
        <source>Defend %1 with two dice.</source>
        <translation>Verteidige %1 mit zwei Würfeln.</translation>
    </message>
    <message>
        <source>Defend %1 with one die.</source>
        <translation>Verteidige %1 mit einem Würfel.</translation>
    </message>
    <message>
        <source>End your attacks.</source>
        <translation>Beende deine Angriffe.</translation>
    </message>
</context>
<context>
    <name>RiskLook</name>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Offiziell</translation>
    </message>
    <message>
        <source>Claim the land in turn, then conquer the world.</source>
        <translation>Erst werden reihum die Gebiete besetzt, dann wird die Welt erobert.</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Schnellstart</translation>
    </message>
    <message>
        <source>The land is dealt, and defenders roll by themselves.</source>
        <translation>Die Gebiete werden verteilt, verteidigt wird automatisch.</translation>
    </message>
    <message>
        <source>Rounds, then the most land wins</source>
        <translation>Runden, dann zählen die Gebiete</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Territories at the start</source>
        <translation>Gebiete zu Beginn</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Verteilt</translation>
    </message>
    <message>
        <source>Claimed in turn</source>
        <translation>Reihum besetzt</translation>
    </message>
    <message>
        <source>Defender&apos;s dice</source>
        <translation>Verteidigungswürfel</translation>
    </message>
    <message>
        <source>Always the most</source>
        <translation>Immer alle</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Nach Wahl</translation>
    </message>
    <message>
        <source>Armies that move in</source>
        <translation>Einrückende Armeen</translation>
    </message>
    <message>
        <source>One for each die</source>
        <translation>Eine pro Würfel</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Five cards must be traded</source>
        <translation>Tauschpflicht ab fünf Karten</translation>
    </message>
    <message>
        <source>Choose how many armies or dice</source>
        <translation>Die Zahl der Armeen oder Würfel wählen</translation>
    </message>
    <message>
        <source>Choose all armies, or half</source>
        <translation>Alle Armeen wählen, oder die Hälfte</translation>
    </message>
    <message>
        <source>Have the rest of your armies placed at the start</source>
        <translation>Zu Beginn die übrigen Armeen setzen lassen</translation>
    </message>
    <message>
        <source>Mark the next set of cards</source>
        <translation>Die nächste Serie von Karten markieren</translation>
    </message>
    <message>
        <source>Blitz instead of rolling once</source>
        <translation>Blitz statt eines Wurfs</translation>
    </message>
    <message>
        <source>End your attacks, or keep your cards</source>
        <translation>Angriffe beenden oder Karten behalten</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Den Zug beenden</translation>
    </message>
    <message>
        <source>Always defend with the most dice, or be asked</source>
        <translation>Immer mit allen Würfeln verteidigen, oder gefragt werden</translation>
    </message>
    <message>
        <source>Let go of a territory</source>
        <translation>Ein Gebiet loslassen</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, see the whole world</source>
        <translation>Vergrößern, verkleinern, die ganze Welt sehen</translation>
    </message>
    <message>
        <source>Take back armies that are not confirmed</source>
        <translation>Noch nicht bestätigte Armeen zurücknehmen</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Hauptstädte</translation>
    </message>
    <message>
        <source>A quick start; whoever holds every capital wins.</source>
        <translation>Schnellstart; wer alle Hauptstädte hält, gewinnt.</translation>
    </message>
    <message>
        <source>Secret missions</source>
        <translation>Geheime Aufträge</translation>
    </message>
    <message>
        <source>A quick start; each player has a secret goal.</source>
        <translation>Schnellstart; alle haben ein geheimes Ziel.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The whole world</source>
        <translation>Die ganze Welt</translation>
    </message>
    <message>
        <source>Armies for a set</source>
        <translation>Armeen für eine Serie</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>Steigend</translation>
    </message>
    <message>
        <source>Fixed: 4, 6, 8 or 10</source>
        <translation>Fest: 4, 6, 8 oder 10</translation>
    </message>
    <message>
        <source>Go to the territory of your next card</source>
        <translation>Zum Gebiet deiner nächsten Karte gehen</translation>
    </message>
    <message>
        <source>Light what your goal still lacks</source>
        <translation>Hervorheben, was zum Ziel noch fehlt</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Kurzes Spiel</translation>
    </message>
    <message>
        <source>A quick start; after 8 rounds the most land wins.</source>
        <translation>Schnellstart; nach 8 Runden gewinnt, wer die meisten Gebiete hat.</translation>
    </message>
</context>
<context>
    <name>RiskMapOverlay</name>
    <message>
        <source>Unclaimed</source>
        <translation>Unbesetzt</translation>
    </message>
    <message>
        <source>%1 (capital)</source>
        <translation>%1 (Hauptstadt)</translation>
    </message>
</context>
<context>
    <name>RiskOrderPanel</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Income: %1</source>
        <translation>Nachschub: %1</translation>
    </message>
    <message>
        <source>Next set: %1</source>
        <translation>Nächste Serie: %1</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Reinforce</source>
        <translation>Verstärken</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Fortify</source>
        <translation>Verlegen</translation>
    </message>
    <message>
        <source>Fortify: one move, through your own territories.</source>
        <translation>Verlegen: einmal, durch deine eigenen Gebiete.</translation>
    </message>
    <message>
        <source>When you are attacked</source>
        <translation>Wenn du angegriffen wirst</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Mich fragen</translation>
    </message>
    <message>
        <source>Always the most dice</source>
        <translation>Immer alle Würfel</translation>
    </message>
    <message>
        <source>Armies on the map</source>
        <translation>Armeen auf der Karte</translation>
    </message>
    <message>
        <source>%1 to place</source>
        <translation>%1 zu setzen</translation>
    </message>
    <message>
        <source>%1. Each click places:</source>
        <translation>%1. Pro Klick:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>%1 to take %2</source>
        <translation>%1 Chance auf %2</translation>
    </message>
    <message>
        <source>Win %1, lose %2</source>
        <translation>Sieg %1, Verlust %2</translation>
    </message>
    <message>
        <source>Win both %1, one each %2, lose both %3</source>
        <translation>2 Siege %1, je einer %2, 2 Verluste %3</translation>
    </message>
    <message>
        <source>Blitz to the end, or roll once:</source>
        <translation>Blitz bis zum Ende oder ein Wurf:</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>3 dice</source>
        <translation>3 Würfel</translation>
    </message>
    <message>
        <source>2 dice</source>
        <translation>2 Würfel</translation>
    </message>
    <message>
        <source>1 die</source>
        <translation>1 Würfel</translation>
    </message>
    <message>
        <source>Moving: %1. Staying: %2.</source>
        <translation>Ziehen: %1. Bleiben: %2.</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Hälfte</translation>
    </message>
    <message>
        <source>Sets: %1 to %2</source>
        <translation>Serien: %1 bis %2</translation>
    </message>
</context>
<context>
    <name>RiskPlacementDraft</name>
    <message>
        <source>No armies are left. A right click or Backspace takes some back.</source>
        <translation>Keine Armeen mehr übrig. Rechtsklick oder Rücktaste nimmt welche zurück.</translation>
    </message>
</context>
<context>
    <name>RiskPrompts</name>
    <message>
        <source>Place the rest for me</source>
        <translation>Rest für mich setzen</translation>
    </message>
    <message>
        <source>%1 is yours. How many move in?</source>
        <translation>Erobert: %1. Wie viele rücken ein?</translation>
    </message>
    <message>
        <source>Move in %1</source>
        <translation>Mit %1 einrücken</translation>
    </message>
    <message>
        <source>%1 is placing an army.</source>
        <translation>%1 setzt eine Armee.</translation>
    </message>
    <message>
        <source>%1 is reinforcing.</source>
        <translation>%1 setzt Verstärkung.</translation>
    </message>
    <message>
        <source>%1 is defending %2.</source>
        <translation>%1 verteidigt %2.</translation>
    </message>
    <message>
        <source>%1 is attacking.</source>
        <translation>%1 greift an.</translation>
    </message>
    <message>
        <source>%1 is fortifying.</source>
        <translation>%1 verlegt Armeen.</translation>
    </message>
    <message>
        <source>Claim an empty territory.</source>
        <translation>Besetze ein freies Gebiet.</translation>
    </message>
    <message>
        <source>Strengthen a territory of yours.</source>
        <translation>Verstärke eines deiner Gebiete.</translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation>%1 besetzen</translation>
    </message>
    <message>
        <source>Strengthen %1</source>
        <translation>%1 verstärken</translation>
    </message>
    <message>
        <source>All armies are placed.</source>
        <translation>Alle Armeen sind gesetzt.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Start attacking</source>
        <translation>Zum Angriff</translation>
    </message>
    <message>
        <source>Choose your territories to place %1.</source>
        <translation>Wähle deine Gebiete, um %1 zu setzen.</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Keep the cards</source>
        <translation>Karten behalten</translation>
    </message>
    <message>
        <source>Trade cards for %1</source>
        <translation>Karten tauschen: +%1</translation>
    </message>
    <message>
        <source>End attacks</source>
        <translation>Angriffe beenden</translation>
    </message>
    <message>
        <source>Attack %1 from %2?</source>
        <translation>%1 von %2 aus angreifen?</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>No attack is likely to succeed.</source>
        <translation>Kein Angriff ist aussichtsreich.</translation>
    </message>
    <message>
        <source>Choose a lit territory to attack it.</source>
        <translation>Wähle ein leuchtendes Gebiet als Ziel.</translation>
    </message>
    <message>
        <source>Choose a territory to attack from.</source>
        <translation>Wähle das Gebiet, von dem aus du angreifst.</translation>
    </message>
    <message>
        <source>Aim at %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>%1 attacks %2.</source>
        <translation>%1 greift %2 an.</translation>
    </message>
    <message>
        <source>Defend with two dice</source>
        <translation>Mit 2 Würfeln verteidigen</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Verteidigen</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Ein Würfel</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 nach %2.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verlegen</translation>
    </message>
    <message>
        <source>Choose a territory to move armies from, or end your turn.</source>
        <translation>Wähle ein Gebiet, aus dem du Armeen verlegst, oder beende den Zug.</translation>
    </message>
    <message>
        <source>Choose a lit territory to move armies there.</source>
        <translation>Wähle ein leuchtendes Gebiet, um Armeen dorthin zu verlegen.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verlegen</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Claim a territory as your capital.</source>
        <translation>Besetze ein Gebiet als deine Hauptstadt.</translation>
    </message>
</context>
<context>
    <name>RiskSelection</name>
    <message>
        <source>You have no neighbour of it with two armies or more.</source>
        <translation>Du hast kein Nachbargebiet mit mindestens zwei Armeen.</translation>
    </message>
    <message>
        <source>An attack needs two armies or more.</source>
        <translation>Ein Angriff braucht mindestens zwei Armeen.</translation>
    </message>
    <message>
        <source>All its neighbours are yours.</source>
        <translation>Alle Nachbargebiete gehören dir.</translation>
    </message>
    <message>
        <source>None of its neighbours is yours.</source>
        <translation>Kein Nachbargebiet gehört dir.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>RoomImport</name>
    <message>
        <source>The host&apos;s description of the room does not fit its games.</source>
        <translation>Die Beschreibung des Raums vom Host passt nicht zu dessen Spielen.</translation>
    </message>
</context>
<context>
    <name>RoomVotes</name>
    <message>
        <source>You are not in this room.</source>
        <translation>Du bist nicht in diesem Raum.</translation>
    </message>
    <message>
        <source>This game is not over yet.</source>
        <translation>Dieses Spiel ist noch nicht vorbei.</translation>
    </message>
    <message>
        <source>The next game has already been chosen.</source>
        <translation>Das nächste Spiel ist schon gewählt.</translation>
    </message>
    <message>
        <source>That game is no longer proposed.</source>
        <translation>Dieses Spiel ist nicht mehr vorgeschlagen.</translation>
    </message>
    <message>
        <source>A proposal&apos;s settings may take %1 bytes.</source>
        <translation>Die Einstellungen eines Vorschlags dürfen %1 Bytes lang sein.</translation>
    </message>
    <message>
        <source>A room may have %1 proposals at a time.</source>
        <translation>Ein Raum kann %1 Vorschläge zugleich haben.</translation>
    </message>
    <message>
        <source>%1 has no count to end it by. Abandon it, or resign.</source>
        <translation>%1 lässt sich nicht auszählen. Brich das Spiel ab oder gib auf.</translation>
    </message>
    <message>
        <source>Nobody has asked to end the game.</source>
        <translation>Niemand will das Spiel beenden.</translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>Give either &quot;level&quot; or &quot;userId&quot;.</source>
        <translation>Gib entweder „level“ oder „userId“ an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 up.</source>
        <translation>„%1“ muss eine ganze Zahl ab %2 sein.</translation>
    </message>
    <message>
        <source>%1 has no export format.</source>
        <translation>%1 hat kein Exportformat.</translation>
    </message>
    <message>
        <source>There is no route %1 %2.</source>
        <translation>Die Route %1 %2 gibt es nicht.</translation>
    </message>
    <message>
        <source>Nobody hosts this table, so a seat needs its code.</source>
        <translation>Dieser Tisch hat keinen Gastgeber, daher braucht ein Platz seinen Code.</translation>
    </message>
    <message>
        <source>You owe %1. Sell, mortgage or trade until you have it, or declare bankruptcy.</source>
        <translation>Du schuldest %1. Verkaufe, beleihe oder tausche, bis du das Geld hast, oder erkläre den Bankrott.</translation>
    </message>
</context>
<context>
    <name>RuleFault</name>
    <message>
        <source>This game has met a fault in the program. Its moves so far are saved.</source>
        <translation>In diesem Spiel ist ein Programmfehler aufgetreten. Die bisherigen Züge sind gespeichert.</translation>
    </message>
</context>
<context>
    <name>RulesSummary</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Goes on after %1</source>
        <translation>Weiter nach %1</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>House rules. %1</source>
        <translation>Hausregeln. %1</translation>
    </message>
    <message>
        <source>A bot keeps the seat warm</source>
        <translation>Ein Bot hält den Platz warm</translation>
    </message>
    <message>
        <source>Skip their turns</source>
        <translation>Züge überspringen</translation>
    </message>
    <message>
        <source>Wait for them</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>When a player is away</source>
        <translation>Wenn jemand abwesend ist</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>Kein Timer</translation>
    </message>
    <message>
        <source>%1 seconds a move</source>
        <translation>%1 Sekunden pro Zug</translation>
    </message>
    <message>
        <source>%1 minutes a move</source>
        <translation>%1 Minuten pro Zug</translation>
    </message>
    <message>
        <source>Turn timer, after which a bot moves</source>
        <translation>Zugtimer, danach zieht ein Bot</translation>
    </message>
</context>
<context>
    <name>SavedFacts</name>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>%1 bots: %2</source>
        <translation>%1 Bots: %2</translation>
    </message>
    <message>
        <source>Only you so far</source>
        <translation>Bisher nur du</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>Als %1</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>In round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>At move %1</source>
        <translation>Zug %1</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>No person sits in that seat.</source>
        <translation>Auf diesem Platz sitzt kein Mensch.</translation>
    </message>
</context>
<context>
    <name>SavedReader</name>
    <message>
        <source>This file is not a saved game.</source>
        <translation>Diese Datei ist kein gespeichertes Spiel.</translation>
    </message>
    <message>
        <source>The reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The file holds an impossible game. %1</source>
        <translation>Die Datei enthält ein unmögliches Spiel. %1</translation>
    </message>
    <message>
        <source>It has more steps than the %1 that it announces.</source>
        <translation>Es hat mehr Schritte als die angegebenen %1.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>The game would take more than %1 MiB to store.</source>
        <translation>Das Spiel bräuchte mehr als %1&#xa0;MiB Speicherplatz.</translation>
    </message>
    <message>
        <source>The file is from a newer version of LAN Games (format %1). Update to open it.</source>
        <translation>Die Datei stammt aus einer neueren Version von LAN Games (Format %1). Aktualisiere, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>Its format has no version.</source>
        <translation>Das Format hat keine Version.</translation>
    </message>
    <message>
        <source>This version of LAN Games does not have the file&apos;s game, &quot;%1&quot;.</source>
        <translation>Diese Version von LAN Games kennt das Spiel „%1“ aus der Datei nicht.</translation>
    </message>
    <message>
        <source>Its date is out of range.</source>
        <translation>Das Datum liegt außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>Its status does not fit its number of steps.</source>
        <translation>Der Status passt nicht zur Zahl der Schritte.</translation>
    </message>
    <message>
        <source>%1 is not played by %2.</source>
        <translation>%1 geht nicht mit der Spielerzahl %2.</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>Platz %1: %2</translation>
    </message>
    <message>
        <source>Seat %1 has spaces around its name.</source>
        <translation>Der Name auf Platz %1 beginnt oder endet mit Leerzeichen.</translation>
    </message>
    <message>
        <source>Two players are named %1.</source>
        <translation>Zwei Spieler heißen %1.</translation>
    </message>
    <message>
        <source>Seat %1 has a bad avatar.</source>
        <translation>Platz %1 hat einen ungültigen Avatar.</translation>
    </message>
    <message>
        <source>%1 cannot be played by an engine.</source>
        <translation>%1 kann nicht von einer Engine gespielt werden.</translation>
    </message>
    <message>
        <source>It comes after the end of the game.</source>
        <translation>Er kommt nach dem Ende des Spiels.</translation>
    </message>
    <message>
        <source>It goes back to no earlier step.</source>
        <translation>Er führt zu keinem früheren Schritt zurück.</translation>
    </message>
    <message>
        <source>Step %1 stands in its place.</source>
        <translation>An seiner Stelle steht Schritt %1.</translation>
    </message>
    <message>
        <source>Its events are missing.</source>
        <translation>Seine Ereignisse fehlen.</translation>
    </message>
    <message>
        <source>A notice has a bad name.</source>
        <translation>Eine Meldung enthält einen ungültigen Namen.</translation>
    </message>
    <message>
        <source>An event names something that the game does not have.</source>
        <translation>Ein Ereignis nennt etwas, das es im Spiel nicht gibt.</translation>
    </message>
    <message>
        <source>The file is cut short: it has %1 of its %2 steps.</source>
        <translation>Die Datei ist unvollständig: Sie enthält %1 von %2 Schritten.</translation>
    </message>
    <message>
        <source>Its status does not fit its last step.</source>
        <translation>Der Status passt nicht zum letzten Schritt.</translation>
    </message>
</context>
<context>
    <name>SceneForm</name>
    <message>
        <source>Type a number.</source>
        <translation>Tippe eine Zahl.</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Taste: %1</translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>alle Augen</translation>
    </message>
    <message>
        <source>four in a row: %1</source>
        <translation>vier in Folge: %1</translation>
    </message>
    <message>
        <source>five in a row: %1</source>
        <translation>fünf in Folge: %1</translation>
    </message>
    <message>
        <source>five alike: %1</source>
        <translation>fünf gleiche: %1</translation>
    </message>
    <message>
        <source>their sum</source>
        <translation>ihre Summe</translation>
    </message>
    <message>
        <source>Upper bonus</source>
        <translation>Bonus oben</translation>
    </message>
    <message>
        <source>Yahtzee bonus</source>
        <translation>Kniffel-Bonus</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>je %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>0?</source>
        <translation>0?</translation>
    </message>
</context>
<context>
    <name>Scoresheet</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>The game is over in this position. Step back to play on.</source>
        <translation>In dieser Stellung ist das Spiel vorbei. Geh zurück, um weiterzuspielen.</translation>
    </message>
</context>
<context>
    <name>SeatDialog</name>
    <message>
        <source>Open a saved game</source>
        <translation>Gespeichertes Spiel öffnen</translation>
    </message>
    <message>
        <source>None: I only host</source>
        <translation>Keiner: Ich bin nur Gastgeber</translation>
    </message>
    <message>
        <source>Host this game</source>
        <translation>Spiel eröffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: which seat is yours?</source>
        <translation>%1: Welcher Platz ist deiner?</translation>
    </message>
    <message>
        <source>Friends who join from the same computers get their seats back. Anyone else asks you. You can also give a seat to someone else, or to a bot.</source>
        <translation>Wer vom selben Computer beitritt, bekommt seinen Platz zurück. Alle anderen fragen dich. Du kannst einen Platz auch jemand anderem oder einem Bot geben.</translation>
    </message>
</context>
<context>
    <name>SeatRules</name>
    <message>
        <source>That player has no seat at this table.</source>
        <translation>Diese Person hat keinen Platz an diesem Tisch.</translation>
    </message>
    <message>
        <source>%1 is here, and keeps the seat.</source>
        <translation>%1 ist da und behält den Platz.</translation>
    </message>
    <message>
        <source>%1 is out of the game.</source>
        <translation>%1 ist ausgeschieden.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>Der Tisch ist voll.</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>No free seat at this table has that code.</source>
        <translation>Kein freier Platz an diesem Tisch hat diesen Code.</translation>
    </message>
    <message>
        <source>You no longer have a seat at this table.</source>
        <translation>Du hast keinen Platz mehr an diesem Tisch.</translation>
    </message>
</context>
<context>
    <name>SeatingOptions</name>
    <message>
        <source>it must be from %1 to %2.</source>
        <translation>der Wert muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>it cannot contain &lt;, &gt;, &amp; or quotes.</source>
        <translation>&lt;, &gt;, &amp; und Anführungszeichen sind nicht erlaubt.</translation>
    </message>
    <message>
        <source>it must be a colour like #e74c3c.</source>
        <translation>es muss eine Farbe wie #e74c3c sein.</translation>
    </message>
    <message>
        <source>it may have up to %1 entries.</source>
        <translation>es sind höchstens %1 Einträge erlaubt.</translation>
    </message>
</context>
<context>
    <name>SecondTry</name>
    <message>
        <source>Nobody decided anything here. Choose an earlier position.</source>
        <translation>Hier hat niemand etwas entschieden. Wähle eine frühere Stellung.</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>Your turn: roll the dice.</source>
        <translation>Du bist am Zug: Würfle.</translation>
    </message>
    <message>
        <source>%1 brings %2, and a bonus of %3.</source>
        <translation>„%1“ bringt %2 und einen Bonus von %3.</translation>
    </message>
    <message>
        <source>Five alike! Choose a box.</source>
        <translation>Fünf gleiche! Wähle ein Feld.</translation>
    </message>
    <message>
        <source>No roll is left. Choose a box on the sheet.</source>
        <translation>Kein Wurf mehr. Wähle ein Feld auf dem Block.</translation>
    </message>
    <message>
        <source>Click the dice to hold and roll again, or choose a box.</source>
        <translation>Klicke Würfel zum Behalten an und würfle neu, oder wähle ein Feld.</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1&#xa0;min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>%1 + %2 s a move</source>
        <translation>%1 + %2&#xa0;s pro Zug</translation>
    </message>
    <message>
        <source>Start position (FEN)</source>
        <translation>Startstellung (FEN)</translation>
    </message>
    <message>
        <source>The usual start</source>
        <translation>Grundstellung</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>the host&apos;s own</source>
        <translation>vom Gastgeber festgelegt</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Choose a UCI engine</source>
        <translation>UCI-Engine wählen</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Andere wählen</translation>
    </message>
    <message>
        <source>Use an installed UCI engine</source>
        <translation>Installierte UCI-Engine nutzen</translation>
    </message>
    <message>
        <source>Choose a UCI engine…</source>
        <translation>UCI-Engine wählen…</translation>
    </message>
    <message>
        <source>UCI engine: %1…</source>
        <translation>UCI-Engine: %1…</translation>
    </message>
    <message>
        <source>UCI engine: %1 (missing)…</source>
        <translation>UCI-Engine: %1 (fehlt)…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Colours as the system</source>
        <translation>Farben wie im System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Slow animations</source>
        <translation>Langsame Animationen</translation>
    </message>
    <message>
        <source>Normal animations</source>
        <translation>Normale Animationen</translation>
    </message>
    <message>
        <source>Fast animations</source>
        <translation>Schnelle Animationen</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
</context>
<context>
    <name>SideName</name>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
</context>
<context>
    <name>SquarePainter</name>
    <message>
        <source>no rent</source>
        <translation>keine Miete</translation>
    </message>
    <message>
        <source>%1× dice</source>
        <translation>%1× Wurf</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis zu %1</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>Zahle %1</translation>
    </message>
    <message>
        <source>Collect %1</source>
        <translation>Nimm %1</translation>
    </message>
    <message>
        <source>Jackpot %1</source>
        <translation>Jackpot %1</translation>
    </message>
    <message>
        <source>Pass %1, land %2</source>
        <translation>Über %1, auf %2</translation>
    </message>
</context>
<context>
    <name>StartMoves</name>
    <message>
        <source>it takes at most %1 entries.</source>
        <translation>es nimmt höchstens %1 Einträge auf.</translation>
    </message>
    <message>
        <source>it takes at most %1 bytes.</source>
        <translation>es sind höchstens %1 Bytes erlaubt.</translation>
    </message>
</context>
<context>
    <name>StepHistory</name>
    <message>
        <source>There is no move to take back.</source>
        <translation>Es gibt keinen Zug zum Zurücknehmen.</translation>
    </message>
</context>
<context>
    <name>StepPlanner</name>
    <message numerus="yes">
        <source>The game needs at least %n players.</source>
        <translation>
            <numerusform>Das Spiel braucht mindestens %n Spieler.</numerusform>
            <numerusform>Das Spiel braucht mindestens %n Spieler.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StyleNames</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
</context>
<context>
    <name>TableConnections</name>
    <message>
        <source>A newcomer must be watching the table, without a seat.</source>
        <translation>Wer nachrückt, muss am Tisch zuschauen und darf noch keinen Platz haben.</translation>
    </message>
    <message>
        <source>You have taken this seat from another window.</source>
        <translation>Du hast diesen Platz in einem anderen Fenster übernommen.</translation>
    </message>
    <message>
        <source>This table does not allow spectators.</source>
        <translation>Dieser Tisch erlaubt keine Zuschauer.</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>Die Nachricht ist leer.</translation>
    </message>
</context>
<context>
    <name>TableEvent</name>
    <message>
        <source>The game begins.</source>
        <translation>Das Spiel beginnt.</translation>
    </message>
    <message>
        <source>%1 is at the table.</source>
        <translation>%1 ist am Tisch.</translation>
    </message>
    <message>
        <source>%1 left the table.</source>
        <translation>%1 hat den Tisch verlassen.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 ist abwesend.</translation>
    </message>
    <message>
        <source>%1 is watching.</source>
        <translation>%1 schaut zu.</translation>
    </message>
    <message>
        <source>%1 stopped watching.</source>
        <translation>%1 schaut nicht mehr zu.</translation>
    </message>
    <message>
        <source>%1 is away and was skipped.</source>
        <translation>%1 ist abwesend und wird übersprungen.</translation>
    </message>
    <message>
        <source>A bot plays until %1 is back.</source>
        <translation>Ein Bot spielt, bis %1 zurück ist.</translation>
    </message>
    <message>
        <source>%1 saved and paused the game.</source>
        <translation>%1 hat das Spiel gespeichert und pausiert.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>Das Spiel geht weiter.</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>%1 möchte weiterspielen.</translation>
    </message>
    <message>
        <source>%1 takes over a seat.</source>
        <translation>%1 übernimmt einen Platz.</translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <translation>%1 nimmt einen Zug zurück.</translation>
    </message>
    <message>
        <source>The host&apos;s disk is full or cannot be written to. Play goes on once it can.</source>
        <translation>Die Festplatte des Hosts ist voll oder nicht beschreibbar. Sobald das behoben ist, geht es weiter.</translation>
    </message>
    <message>
        <source>The engine has stopped answering. The built-in bot plays on for %1.</source>
        <translation>Die Engine antwortet nicht mehr. Der eingebaute Bot spielt für %1 weiter.</translation>
    </message>
    <message>
        <source>The game is paused, because of a fault in the program. Its moves so far are saved.</source>
        <translation>Das Spiel ist wegen eines Programmfehlers pausiert. Die bisherigen Züge sind gespeichert.</translation>
    </message>
    <message>
        <source>%1 changed the table.</source>
        <translation>%1 hat den Tisch geändert.</translation>
    </message>
    <message>
        <source>%1 proposes the next game.</source>
        <translation>%1 schlägt das nächste Spiel vor.</translation>
    </message>
    <message>
        <source>%1 has voted.</source>
        <translation>%1 hat abgestimmt.</translation>
    </message>
    <message>
        <source>%1 asks to end the game.</source>
        <translation>%1 möchte das Spiel beenden.</translation>
    </message>
    <message>
        <source>%1 would rather finish the game.</source>
        <translation>%1 möchte lieber zu Ende spielen.</translation>
    </message>
    <message>
        <source>The game is abandoned, and counts for nobody.</source>
        <translation>Das Spiel ist abgebrochen und zählt für niemanden.</translation>
    </message>
    <message>
        <source>%1 calls a break.</source>
        <translation>%1 ruft eine Pause aus.</translation>
    </message>
    <message>
        <source>%1 ends the break.</source>
        <translation>%1 beendet die Pause.</translation>
    </message>
    <message>
        <source>%1 calls the last round.</source>
        <translation>%1 ruft die letzte Runde aus.</translation>
    </message>
    <message>
        <source>%1 is waiting for the next move.</source>
        <translation>%1 wartet auf den nächsten Zug.</translation>
    </message>
    <message>
        <source>%1 is out of time, and a bot makes this move.</source>
        <translation>Die Zeit von %1 ist um, diesen Zug macht ein Bot.</translation>
    </message>
    <message>
        <source>%1 asks to take back a move.</source>
        <translation>%1 möchte einen Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 says that the move stands.</source>
        <translation>%1 sagt, dass der Zug gilt.</translation>
    </message>
    <message>
        <source>%1 was removed from the table.</source>
        <translation>%1 wurde vom Tisch entfernt.</translation>
    </message>
    <message>
        <source>%1 is muted.</source>
        <translation>%1 ist stummgeschaltet.</translation>
    </message>
    <message>
        <source>%1 can chat again.</source>
        <translation>%1 darf wieder chatten.</translation>
    </message>
    <message>
        <source>%1 is asked to take over as host.</source>
        <translation>%1 wird gebeten, als Host zu übernehmen.</translation>
    </message>
    <message>
        <source>The room is moving to %1&apos;s computer.</source>
        <translation>Der Raum zieht auf den Computer von %1 um.</translation>
    </message>
    <message>
        <source>The room stays on this host.</source>
        <translation>Der Raum bleibt bei diesem Host.</translation>
    </message>
    <message>
        <source>The room has moved to %1&apos;s computer.</source>
        <translation>Der Raum ist auf den Computer von %1 umgezogen.</translation>
    </message>
    <message>
        <source>%1 is now the host.</source>
        <translation>%1 ist jetzt Host.</translation>
    </message>
    <message>
        <source>The game ends early, and whoever leads wins.</source>
        <translation>Das Spiel endet vorzeitig. Wer führt, gewinnt.</translation>
    </message>
    <message>
        <source>%1 may use hints.</source>
        <translation>%1 darf Tipps nutzen.</translation>
    </message>
    <message>
        <source>%1 plays without hints.</source>
        <translation>%1 spielt ohne Tipps.</translation>
    </message>
</context>
<context>
    <name>TableMessages</name>
    <message>
        <source>There is no such game on this host.</source>
        <translation>Dieses Spiel gibt es auf diesem Host nicht.</translation>
    </message>
    <message>
        <source>Only the table&apos;s host can do that.</source>
        <translation>Das kann nur der Gastgeber des Tisches.</translation>
    </message>
    <message>
        <source>The game has already started.</source>
        <translation>Das Spiel hat schon begonnen.</translation>
    </message>
    <message>
        <source>The game is paused. Join it again to go on.</source>
        <translation>Das Spiel ist pausiert. Tritt wieder bei, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>The game has not started yet.</source>
        <translation>Das Spiel hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>The room has moved to %1&apos;s computer.</source>
        <translation>Der Raum ist auf den Computer von %1 umgezogen.</translation>
    </message>
    <message>
        <source>The room is moving to another computer. Wait a moment.</source>
        <translation>Der Raum zieht gerade auf einen anderen Computer um. Warte einen Moment.</translation>
    </message>
    <message>
        <source>The table is on a break.</source>
        <translation>Der Tisch macht gerade Pause.</translation>
    </message>
    <message>
        <source>You have no seat at this table.</source>
        <translation>Du hast keinen Platz an diesem Tisch.</translation>
    </message>
    <message>
        <source>The table&apos;s host has muted you.</source>
        <translation>Der Host des Tisches hat dich stummgeschaltet.</translation>
    </message>
    <message>
        <source>The table&apos;s host has removed you from this table.</source>
        <translation>Der Host hat dich von diesem Tisch entfernt.</translation>
    </message>
    <message>
        <source>You are out of the game. Those who still play decide.</source>
        <translation>Du bist ausgeschieden. Es entscheidet, wer noch spielt.</translation>
    </message>
</context>
<context>
    <name>TableName</name>
    <message>
        <source>%1&apos;s table</source>
        <translation>Tisch von %1</translation>
    </message>
    <message>
        <source>Solo game</source>
        <translation>Solospiel</translation>
    </message>
    <message>
        <source>Chess room</source>
        <translation>Schachraum</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Offener Tisch</translation>
    </message>
</context>
<context>
    <name>TableStatus</name>
    <message>
        <source>%1 of %2 seats taken</source>
        <translation>%1 von %2 Plätzen besetzt</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Choosing the next game</source>
        <translation>Wählt das nächste Spiel</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Läuft</translation>
    </message>
</context>
<context>
    <name>Takebacks</name>
    <message>
        <source>That move cannot be taken back: it, or one after it, drew dice or a card, or showed a secret.</source>
        <translation>Dieser Zug lässt sich nicht zurücknehmen: Mit ihm oder danach wurde gewürfelt, eine Karte gezogen oder ein Geheimnis gezeigt.</translation>
    </message>
    <message>
        <source>That move cannot be taken back: a player has left the game since.</source>
        <translation>Dieser Zug lässt sich nicht zurücknehmen: Seitdem ist jemand ausgeschieden.</translation>
    </message>
    <message>
        <source>A request to take back a move is already open.</source>
        <translation>Es ist schon eine Bitte um Zugrücknahme offen.</translation>
    </message>
    <message>
        <source>Nobody has asked to take back a move.</source>
        <translation>Niemand möchte einen Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>The other players answer your request.</source>
        <translation>Über deine Bitte entscheiden die anderen.</translation>
    </message>
</context>
<context>
    <name>TicTacToe</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>Crosses against noughts: the first with three in a row wins.</source>
        <translation>Kreuz gegen Kreis: Wer zuerst drei in einer Reihe hat, gewinnt.</translation>
    </message>
    <message>
        <source>so long a line does not fit on the board.</source>
        <translation>eine so lange Reihe passt nicht aufs Brett.</translation>
    </message>
    <message>
        <source>That row and column are not on the board.</source>
        <translation>Diese Zeile und Spalte liegen nicht auf dem Brett.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>Dieses Feld ist besetzt.</translation>
    </message>
    <message>
        <source>%1 marked row %2, column %3.</source>
        <translation>%1 setzt in Zeile %2, Spalte %3.</translation>
    </message>
    <message>
        <source>Mark row %1, column %2</source>
        <translation>In Zeile %1, Spalte %2 setzen</translation>
    </message>
</context>
<context>
    <name>TicTacToeBoard</name>
    <message>
        <source>Mark row %1, column %2.</source>
        <translation>Setze in Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>%1 is choosing a square.</source>
        <translation>%1 wählt ein Feld.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn: draw a cross, and get %n in a row.</source>
        <translation>
            <numerusform>Du bist am Zug: Setze ein Kreuz und bring %n in eine Reihe.</numerusform>
            <numerusform>Du bist am Zug: Setze ein Kreuz und bring %n in eine Reihe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn: draw a nought, and get %n in a row.</source>
        <translation>
            <numerusform>Du bist am Zug: Setze einen Kreis und bring %n in eine Reihe.</numerusform>
            <numerusform>Du bist am Zug: Setze einen Kreis und bring %n in eine Reihe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark row %1, column %2</source>
        <translation>In Zeile %1, Spalte %2 setzen</translation>
    </message>
    <message>
        <source>Crosses · open lines: %1</source>
        <translation>Kreuze · offene Reihen: %1</translation>
    </message>
    <message>
        <source>Noughts · open lines: %1</source>
        <translation>Kreise · offene Reihen: %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>nought</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>You draw the crosses.</source>
        <translation>Du setzt die Kreuze.</translation>
    </message>
    <message>
        <source>You draw the noughts.</source>
        <translation>Du setzt die Kreise.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Get %1 of your marks in a line to win: across, down or slanting.</source>
        <translation>Du gewinnst mit %1 deiner Zeichen in einer Reihe: quer, längs oder schräg.</translation>
    </message>
    <message>
        <source>Click an empty square to draw your mark. Then it is the other player&apos;s turn.</source>
        <translation>Klicke auf ein leeres Feld, um dein Zeichen zu malen. Dann ist dein Gegner dran.</translation>
    </message>
    <message>
        <source>You need only one more mark for a line. Put it here to win!</source>
        <translation>Dir fehlt nur noch ein Zeichen zur Reihe. Setze es hierhin, und du gewinnst!</translation>
    </message>
    <message>
        <source>Watch out! The other player needs only one more mark. Put yours there first.</source>
        <translation>Achtung! Deinem Gegner fehlt nur noch ein Zeichen. Setze deins zuerst dorthin.</translation>
    </message>
    <message>
        <source>Few squares are left. If they fill up and nobody has a line, it is a draw.</source>
        <translation>Nur wenige Felder sind frei. Sind alle voll und niemand hat eine Reihe, ist es unentschieden.</translation>
    </message>
</context>
<context>
    <name>TicTacToeLook</name>
    <message>
        <source>Lines still open</source>
        <translation>Noch offene Reihen</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Offiziell</translation>
    </message>
    <message>
        <source>Three by three, three in a row.</source>
        <translation>Drei mal drei, drei in einer Reihe.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Vier in Reihe</translation>
    </message>
    <message>
        <source>Five by five, with room for a trap.</source>
        <translation>Fünf mal fünf, mit Platz für eine Falle.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Fünf in Reihe</translation>
    </message>
    <message>
        <source>Ten by ten, in the manner of Gomoku.</source>
        <translation>Zehn mal zehn, nach Art von Gomoku.</translation>
    </message>
    <message>
        <source>Squares on a side</source>
        <translation>Felder pro Seite</translation>
    </message>
    <message>
        <source>Marks in a row to win</source>
        <translation>Zeichen in Reihe zum Sieg</translation>
    </message>
</context>
<context>
    <name>TicTacToeReviewer</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Row %1, column %2 would have won at once.</source>
        <translation>Zeile %1, Spalte %2 hätte sofort gewonnen.</translation>
    </message>
    <message>
        <source>This lets %1 win in row %2, column %3.</source>
        <translation>Jetzt kann %1 in Zeile %2, Spalte %3 gewinnen.</translation>
    </message>
    <message>
        <source>This lets %1 make two threats at once, in row %2, column %3.</source>
        <translation>Jetzt kann %1 in Zeile %2, Spalte %3 zwei Drohungen zugleich aufstellen.</translation>
    </message>
    <message>
        <source>Row %1, column %2 would have won, with two threats at once.</source>
        <translation>Zeile %1, Spalte %2 hätte gewonnen, mit zwei Drohungen zugleich.</translation>
    </message>
    <message>
        <source>With best play row %2, column %3 wins, but now %1 can force a win.</source>
        <translation>Bei bestem Spiel gewinnt Zeile %2, Spalte %3, aber jetzt kann %1 den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>Now %1 can force a win, and row %2, column %3 would have kept the game open.</source>
        <translation>Jetzt kann %1 den Sieg erzwingen, und Zeile %2, Spalte %3 hätte das Spiel offen gehalten.</translation>
    </message>
    <message>
        <source>With best play, row %1, column %2 would have won.</source>
        <translation>Bei bestem Spiel hätte Zeile %1, Spalte %2 gewonnen.</translation>
    </message>
    <message>
        <source>Row %1, column %2 would have given better chances.</source>
        <translation>Zeile %1, Spalte %2 hätte bessere Chancen geboten.</translation>
    </message>
</context>
<context>
    <name>TlsIdentity</name>
    <message>
        <source>Connections cannot be encrypted: Qt&apos;s TLS plugin or OpenSSL 3 is missing.</source>
        <translation>Verbindungen lassen sich nicht verschlüsseln: Das TLS-Plugin von Qt oder OpenSSL 3 fehlt.</translation>
    </message>
    <message>
        <source>This computer&apos;s key was damaged, and is kept as %1. No game is lost. Friends will be told that the key has changed, and must accept the new one.</source>
        <translation>Der Schlüssel dieses Computers war beschädigt und liegt nun unter %1. Kein Spiel ist verloren. Freunde erfahren, dass sich der Schlüssel geändert hat, und müssen den neuen annehmen.</translation>
    </message>
    <message>
        <source>The key %1 cannot be read or written. Until it can, this computer has another key at each start.</source>
        <translation>Der Schlüssel %1 lässt sich weder lesen noch schreiben. Bis das geht, hat dieser Computer bei jedem Start einen anderen.</translation>
    </message>
</context>
<context>
    <name>TradePanel</name>
    <message>
        <source>Trade with</source>
        <translation>Handeln mit</translation>
    </message>
    <message>
        <source>You give</source>
        <translation>Du gibst</translation>
    </message>
    <message>
        <source>You get</source>
        <translation>Du erhältst</translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation>Du hast %1</translation>
    </message>
    <message>
        <source>No deeds</source>
        <translation>Kein Besitz</translation>
    </message>
    <message>
        <source>Jail cards: %1 of %2</source>
        <translation>Freikarten: %1 von %2</translation>
    </message>
    <message>
        <source>Send offer</source>
        <translation>Anbieten</translation>
    </message>
    <message>
        <source>Click deeds, here or on the board, and add cash.</source>
        <translation>Klicke hier oder auf dem Brett Grundstücke an und leg Geld dazu.</translation>
    </message>
    <message>
        <source>You give %1 for %2.</source>
        <translation>Du gibst %1 für %2.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Jail cards: %1</source>
        <translation>Freikarten: %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Your offer to %1</source>
        <translation>Dein Angebot an %1</translation>
    </message>
    <message>
        <source>An offer from %1</source>
        <translation>Ein Angebot von %1</translation>
    </message>
    <message>
        <source>%1 gets</source>
        <translation>%1 erhält</translation>
    </message>
    <message>
        <source>Withdraw offer</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Kontern</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Gesamt %1</translation>
    </message>
    <message>
        <source>The offer from %1 stands until you send your counter.</source>
        <translation>Das Angebot von %1 gilt, bis du deines sendest.</translation>
    </message>
    <message>
        <source>Send counter</source>
        <translation>Konter senden</translation>
    </message>
    <message>
        <source>%1 In the trade.</source>
        <translation>%1 Teil des Tauschs.</translation>
    </message>
</context>
<context>
    <name>TradeSummary</name>
    <message>
        <source>You complete the %1 group.</source>
        <translation>Du machst die Gruppe %1 komplett.</translation>
    </message>
    <message>
        <source>%1 completes the %2 group.</source>
        <translation>%1 macht die Gruppe %2 komplett.</translation>
    </message>
    <message>
        <source>You pay %1 mortgage interest.</source>
        <translation>Du zahlst %1 Hypothekenzinsen.</translation>
    </message>
    <message>
        <source>%1 pays %2 mortgage interest.</source>
        <translation>%1 zahlt %2 Hypothekenzinsen.</translation>
    </message>
</context>
<context>
    <name>UciAnalyser</name>
    <message>
        <source>The engine &quot;%1&quot; answered with an illegal move.</source>
        <translation>Die Engine „%1“ hat mit einem unerlaubten Zug geantwortet.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; gave no score.</source>
        <translation>Die Engine „%1“ hat keine Bewertung geliefert.</translation>
    </message>
</context>
<context>
    <name>UciEngine</name>
    <message>
        <source>The engine &quot;%1&quot; answered with an illegal move.</source>
        <translation>Die Engine „%1“ hat mit einem unerlaubten Zug geantwortet.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; does not play Chess960.</source>
        <translation>Die Engine „%1“ spielt kein Schach960.</translation>
    </message>
</context>
<context>
    <name>UciGo</name>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>Unknown limit &quot;%1&quot;.</source>
        <translation>Unbekanntes Limit „%1“.</translation>
    </message>
    <message>
        <source>The count was stopped.</source>
        <translation>Die Zählung wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>UciSession</name>
    <message>
        <source>Unknown command &quot;%1&quot;.</source>
        <translation>Unbekannter Befehl „%1“.</translation>
    </message>
    <message>
        <source>Bad FEN: %1</source>
        <translation>Ungültige FEN: %1</translation>
    </message>
    <message>
        <source>A position is &quot;startpos&quot; or &quot;fen&quot; and a FEN, then perhaps &quot;moves&quot;.</source>
        <translation>Eine Stellung ist „startpos“ oder „fen“ mit einer FEN, danach optional „moves“.</translation>
    </message>
    <message>
        <source>UCI_Chess960 must be true or false in &quot;%1&quot;.</source>
        <translation>UCI_Chess960 muss in „%1“ true oder false sein.</translation>
    </message>
    <message>
        <source>Unknown option in &quot;%1&quot;. There are Level and UCI_Chess960.</source>
        <translation>Unbekannte Option in „%1“. Es gibt Level und UCI_Chess960.</translation>
    </message>
    <message>
        <source>The last position was refused, so there is no move.</source>
        <translation>Die letzte Stellung wurde abgelehnt, daher gibt es keinen Zug.</translation>
    </message>
    <message>
        <source>Level must be easy, medium, hard or 1 to 10 in &quot;%1&quot;.</source>
        <translation>Level muss in „%1“ easy, medium, hard oder 1 bis 10 sein.</translation>
    </message>
</context>
<context>
    <name>UserText</name>
    <message>
        <source>A name cannot hold line breaks or control characters.</source>
        <translation>Ein Name darf keine Zeilenumbrüche oder Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A player&apos;s name has %1 to %2 characters.</source>
        <translation>Ein Spielername hat %1 bis %2 Zeichen.</translation>
    </message>
    <message>
        <source>A table&apos;s name has %1 to %2 characters.</source>
        <translation>Ein Tischname hat %1 bis %2 Zeichen.</translation>
    </message>
    <message>
        <source>A name needs a character that can be seen.</source>
        <translation>Ein Name braucht ein sichtbares Zeichen.</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Board games with friends on this network</source>
        <translation>Brettspiele mit Freunden in diesem Netzwerk</translation>
    </message>
    <message>
        <source>Join table</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>This host has a passcode, so its tables are not listed here.</source>
        <translation>Dieser Host hat einen Zugangscode, darum stehen seine Tische nicht hier.</translation>
    </message>
    <message>
        <source>No table is open at the moment.</source>
        <translation>Im Moment ist kein Tisch offen.</translation>
    </message>
    <message>
        <source>Open LAN Games</source>
        <translation>LAN Games öffnen</translation>
    </message>
    <message>
        <source>Open tables</source>
        <translation>Offene Tische</translation>
    </message>
    <message>
        <source>Install LAN Games on your computer. The games are played there, not in the browser.</source>
        <translation>Installiere LAN Games auf deinem Computer. Gespielt wird dort, nicht im Browser.</translation>
    </message>
    <message>
        <source>Click a button above, and let the browser open LAN Games.</source>
        <translation>Klicke oben auf eine Schaltfläche und lass den Browser LAN Games öffnen.</translation>
    </message>
    <message>
        <source>If nothing opens, start LAN Games and type %1 into its address box.</source>
        <translation>Öffnet sich nichts, starte LAN Games und gib %1 in das Adressfeld ein.</translation>
    </message>
    <message>
        <source>Host&apos;s key: %1</source>
        <translation>Schlüssel des Hosts: %1</translation>
    </message>
    <message>
        <source>How to join</source>
        <translation>So spielst du mit</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>About LAN Games</source>
        <translation>Über LAN Games</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Spieldatei öffnen…</translation>
    </message>
</context>
<context>
    <name>Wire</name>
    <message>
        <source>Unknown event &quot;%1&quot;.</source>
        <translation>Unbekanntes Ereignis „%1“.</translation>
    </message>
</context>
<context>
    <name>Yahtzee</name>
    <message>
        <source>Roll again</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>%1 scored %2 in %3 with %4.</source>
        <translation>%1 trägt %2 bei „%3“ ein, mit %4.</translation>
    </message>
    <message>
        <source>Another Yahtzee brings %1 more!</source>
        <translation>Ein weiterer Kniffel bringt %1 extra!</translation>
    </message>
    <message>
        <source>That earns the upper bonus of %1.</source>
        <translation>Das bringt oben den Bonus von %1.</translation>
    </message>
    <message>
        <source>%1 ended with a total of %2.</source>
        <translation>%1 kommt insgesamt auf %2.</translation>
    </message>
    <message>
        <source>Yahtzee</source>
        <translation>Kniffel</translation>
    </message>
    <message>
        <source>Five dice, three rolls, and thirteen boxes to fill.</source>
        <translation>Fünf Würfel, drei Würfe und dreizehn Felder zum Ausfüllen.</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>You have no roll left. Choose a box.</source>
        <translation>Du hast keinen Wurf mehr. Wähle ein Feld.</translation>
    </message>
    <message>
        <source>The first roll of a turn takes all five dice.</source>
        <translation>Beim ersten Wurf eines Zuges rollen alle fünf Würfel.</translation>
    </message>
    <message>
        <source>Roll the dice first.</source>
        <translation>Würfle zuerst.</translation>
    </message>
    <message>
        <source>That box is already filled.</source>
        <translation>Dieses Feld ist schon ausgefüllt.</translation>
    </message>
    <message>
        <source>This Yahtzee must go in the upper box of its number.</source>
        <translation>Dieser Kniffel muss ins obere Feld seiner Augenzahl.</translation>
    </message>
    <message>
        <source>This Yahtzee must go in an open lower box.</source>
        <translation>Dieser Kniffel muss in ein freies unteres Feld.</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Einser</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Zweier</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Dreier</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Vierer</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Fünfer</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Sechser</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Dreierpasch</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Viererpasch</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full House</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Kleine Straße</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Große Straße</translation>
    </message>
    <message>
        <source>Yahtzee</source>
        <comment>the box</comment>
        <translation>Kniffel</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>ones</source>
        <translation>Einsen</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>Zweien</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>Dreien</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>Vieren</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>Fünfen</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>Sechsen</translation>
    </message>
    <message>
        <source>Rolling all five dice again is worth %1 points more.</source>
        <translation>Alle fünf Würfel neu zu werfen bringt %1 Punkte mehr.</translation>
    </message>
    <message>
        <source>Holding just one %1 is worth %2 points more.</source>
        <translation>Nur eine %1 zu behalten bringt %2 Punkte mehr.</translation>
    </message>
    <message>
        <source>Holding %1 is worth %2 points more.</source>
        <translation>%1 zu behalten bringt %2 Punkte mehr.</translation>
    </message>
    <message>
        <source>Holding the two %1 is worth %2 points more.</source>
        <translation>Die zwei %1 zu behalten bringt %2 Punkte mehr.</translation>
    </message>
    <message>
        <source>Holding the three %1 is worth %2 points more.</source>
        <translation>Die drei %1 zu behalten bringt %2 Punkte mehr.</translation>
    </message>
    <message>
        <source>Holding the four %1 is worth %2 points more.</source>
        <translation>Die vier %1 zu behalten bringt %2 Punkte mehr.</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Alle fünf werfen</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>Scoring %1 in %2 is worth %3 points more over the whole game.</source>
        <translation>%1 bei %2 einzutragen bringt über das ganze Spiel %3 Punkte mehr.</translation>
    </message>
</context>
<context>
    <name>YahtzeeBoard</name>
    <message>
        <source>%1 is rolling.</source>
        <translation>%1 würfelt.</translation>
    </message>
    <message>
        <source>%1 is choosing a box.</source>
        <translation>%1 wählt ein Feld.</translation>
    </message>
    <message>
        <source>A zero in %1? Click it again, or press Space.</source>
        <translation>„%1“ streichen? Klicke noch einmal oder drücke die Leertaste.</translation>
    </message>
    <message>
        <source>Take the zero</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Roll all again</source>
        <translation>Alle neu würfeln</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll one die</source>
        <translation>1 Würfel werfen</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>%n Würfel werfen</numerusform>
            <numerusform>%n Würfel werfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>For a zero, click the box, or use the arrows and Return.</source>
        <translation>Zum Streichen klicke auf das Feld oder nutze Pfeil- und Eingabetaste.</translation>
    </message>
    <message>
        <source>Score %1 in %2</source>
        <translation>%1 bei %2 eintragen</translation>
    </message>
    <message>
        <source>You are holding all five dice. Release one, or choose a box.</source>
        <translation>Du behältst alle fünf Würfel. Gib einen frei oder wähle ein Feld.</translation>
    </message>
    <message>
        <source>Yahtzee!</source>
        <translation>Kniffel!</translation>
    </message>
    <message>
        <source>Bonus +%1</source>
        <translation>Bonus +%1</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Gesamt: %1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>No roll left</source>
        <translation>Kein Wurf mehr</translation>
    </message>
    <message>
        <source>Rolls left</source>
        <translation>Würfe übrig</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>A tie at %1</source>
        <translation>Gleichstand mit %1</translation>
    </message>
    <message>
        <source>Roll all five dice again.</source>
        <translation>Wirf alle fünf Würfel neu.</translation>
    </message>
    <message>
        <source>Roll the dice.</source>
        <translation>Würfle.</translation>
    </message>
    <message>
        <source>Keep the %1, and roll the rest.</source>
        <translation>Behalte %1 und wirf den Rest neu.</translation>
    </message>
    <message>
        <source>Take a zero in %1.</source>
        <translation>Streiche „%1“.</translation>
    </message>
    <message>
        <source>Score %1 in %2.</source>
        <translation>Trage %1 bei „%2“ ein.</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <translation>Tipp spielen</translation>
    </message>
    <message>
        <source>%1 rolled %2.</source>
        <translation>%1 würfelt %2.</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>scores %1</source>
        <translation>bringt %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open boxes</source>
        <translation>Freie Felder</translation>
    </message>
    <message>
        <source>Filled boxes</source>
        <translation>Ausgefüllte Felder</translation>
    </message>
    <message>
        <source>Your total is %1. The upper boxes have %2, and the bonus takes %3.</source>
        <translation>Deine Summe ist %1. Oben hast du %2, der Bonus braucht %3.</translation>
    </message>
    <message>
        <source>Roll five dice and collect as many points as you can. Each turn fills one box of your sheet. Click here to roll.</source>
        <translation>Sammle mit fünf Würfeln möglichst viele Punkte. In jedem Zug füllst du ein Feld auf dem Block. Klicke hier zum Würfeln.</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the others again. You have up to %1 rolls in a turn.</source>
        <translation>Klicke die Würfel an, die du behalten willst, und wirf die anderen neu. Du hast bis zu %1 Würfe pro Zug.</translation>
    </message>
    <message>
        <source>Each free box shows what your dice are worth there. Click one to take its points. A box can be used only once.</source>
        <translation>Jedes freie Feld zeigt, was deine Würfel dort wert sind. Klicke eins an, um die Punkte zu nehmen. Jedes Feld geht nur einmal.</translation>
    </message>
    <message>
        <source>With three or four dice alike, these boxes count all your dice. Five alike are a Yahtzee!</source>
        <translation>Bei drei oder vier gleichen Würfeln zählen hier alle Augen. Fünf gleiche sind ein Kniffel!</translation>
    </message>
    <message>
        <source>Three of one number and two of another make a full house.</source>
        <translation>Drei von einer Zahl und zwei von einer anderen sind ein Full House.</translation>
    </message>
    <message>
        <source>Four numbers in a row, like 2, 3, 4, 5, are a small straight. Five in a row are a large one.</source>
        <translation>Vier Zahlen in Folge, etwa 2, 3, 4, 5, sind eine kleine Straße. Fünf in Folge sind eine große.</translation>
    </message>
    <message>
        <source>When nothing fits, you must still fill a box. Put the zero in one that is hard to get.</source>
        <translation>Auch wenn nichts passt, musst du ein Feld füllen. Trage die Null dort ein, wo es schwer zu schaffen ist.</translation>
    </message>
    <message>
        <source>Each of these boxes counts only the dice with its number. Reach %1 in them together for a bonus of %2.</source>
        <translation>In diesen Feldern zählen nur die Würfel mit der jeweiligen Zahl. Ab zusammen %1 gibt es einen Bonus von %2.</translation>
    </message>
</context>
<context>
    <name>YahtzeeLook</name>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Offiziell</translation>
    </message>
    <message>
        <source>Three rolls; a further Yahtzee is a joker and pays 100.</source>
        <translation>Drei Würfe; ein weiterer Kniffel ist ein Joker und bringt 100.</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>No jokers, and no bonus for a further Yahtzee.</source>
        <translation>Keine Joker und kein Bonus für weitere Kniffel.</translation>
    </message>
    <message>
        <source>Generous</source>
        <translation>Großzügig</translation>
    </message>
    <message>
        <source>Four rolls, and a joker goes where you like.</source>
        <translation>Vier Würfe, und ein Joker passt in jedes Feld.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Upper box first</source>
        <translation>Oberes Feld zuerst</translation>
    </message>
    <message>
        <source>Any box</source>
        <translation>Beliebiges Feld</translation>
    </message>
    <message>
        <source>No joker</source>
        <translation>Kein Joker</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Würfe pro Zug</translation>
    </message>
    <message>
        <source>Upper bonus from</source>
        <translation>Bonus oben ab</translation>
    </message>
    <message>
        <source>Upper bonus</source>
        <translation>Bonus oben</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full House</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Kleine Straße</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Große Straße</translation>
    </message>
    <message>
        <source>Five alike</source>
        <translation>Fünf gleiche</translation>
    </message>
    <message>
        <source>Each further Yahtzee</source>
        <translation>Jeder weitere Kniffel</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Einen Würfel behalten oder freigeben</translation>
    </message>
    <message>
        <source>Leave a box unchosen</source>
        <translation>Ein Feld wieder abwählen</translation>
    </message>
</context>
<context>
    <name>ZstdFrame</name>
    <message>
        <source>A saved game may have %1 MiB, %2 MiB when unpacked, and %3 MiB in one step.</source>
        <translation>Ein gespeichertes Spiel darf höchstens %1&#xa0;MiB haben, entpackt %2&#xa0;MiB und pro Schritt %3&#xa0;MiB.</translation>
    </message>
    <message>
        <source>The game could not be packed: %1.</source>
        <translation>Das Spiel ließ sich nicht packen: %1.</translation>
    </message>
    <message>
        <source>The file is damaged (%1).</source>
        <translation>Die Datei ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>The file is cut short. Copy or save it again.</source>
        <translation>Die Datei ist unvollständig. Kopiere oder speichere sie noch einmal.</translation>
    </message>
    <message>
        <source>The file is damaged (it goes on after its end).</source>
        <translation>Die Datei ist beschädigt (sie geht nach ihrem Ende weiter).</translation>
    </message>
</context>
<context>
    <name>lan::AboutDialog</name>
    <message>
        <source>About LAN Games</source>
        <translation>Über LAN Games</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2</source>
        <translation>Version %1, mit Qt %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>LAN Games</source>
        <translation>LAN Games</translation>
    </message>
    <message>
        <source>Board games with friends on the LAN, or against bots.</source>
        <translation>Brettspiele mit Freunden im LAN oder gegen Bots.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. © The LAN Games authors.</source>
        <translation>Freie Software unter der MIT-Lizenz. © Die Autoren von LAN Games.</translation>
    </message>
    <message>
        <source>The games&apos; names are their owners&apos; trademarks. This project is not theirs, and they do not endorse it; its art and texts are its own.</source>
        <translation>Die Namen der Spiele sind Marken ihrer Inhaber. Dieses Projekt gehört ihnen nicht und wird von ihnen nicht unterstützt; seine Bilder und Texte sind eigene.</translation>
    </message>
    <message>
        <source>Risk&apos;s map is made with Natural Earth (public domain). The Chess bot was trained on positions that Stockfish evaluated.</source>
        <translation>Die Karte von Risiko beruht auf Natural Earth (gemeinfrei). Der Schach-Bot wurde mit Stellungen trainiert, die Stockfish bewertet hat.</translation>
    </message>
</context>
<context>
    <name>lan::Accounts</name>
    <message>
        <source>A password has %1 to %2 characters.</source>
        <translation>Ein Passwort hat %1 bis %2 Zeichen.</translation>
    </message>
    <message>
        <source>The name or the password is wrong.</source>
        <translation>Name oder Passwort ist falsch.</translation>
    </message>
    <message>
        <source>The token is missing or not valid. Log in again.</source>
        <translation>Das Token fehlt oder ist ungültig. Melde dich neu an.</translation>
    </message>
    <message>
        <source>An avatar is named by up to 24 small letters.</source>
        <translation>Der Name eines Avatars hat bis zu 24 Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>The name %1 is taken.</source>
        <translation>Der Name %1 ist vergeben.</translation>
    </message>
    <message>
        <source>%1 logins are waiting already. Try again in a moment.</source>
        <translation>Es warten schon %1 Anmeldungen. Versuch es gleich noch einmal.</translation>
    </message>
</context>
<context>
    <name>lan::AccuracyChart</name>
    <message>
        <source>Accuracy, the oldest game first: %1</source>
        <translation>Genauigkeit, die älteste Partie zuerst: %1</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>lan::AccuracyList</name>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Accuracy is how well a player chose. Luck is what chance gave them, or took, beyond the expected.</source>
        <translation>Die Genauigkeit sagt, wie gut jemand entschieden hat. Glück ist, was der Zufall über das Erwartete hinaus gab oder nahm.</translation>
    </message>
    <message>
        <source>Accuracy is how well a player chose.</source>
        <translation>Die Genauigkeit sagt, wie gut jemand entschieden hat.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>%1: accuracy %2</source>
        <translation>%1: Genauigkeit %2</translation>
    </message>
    <message>
        <source>%1: accuracy %2, luck %3</source>
        <translation>%1: Genauigkeit %2, Glück %3</translation>
    </message>
</context>
<context>
    <name>lan::AwayCard</name>
    <message>
        <source>While you were away</source>
        <translation>Während du weg warst</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>lan::Banner</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>lan::Board</name>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <translation>Tipp spielen</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Du schaust zu.</translation>
    </message>
    <message>
        <source>Put the piece back</source>
        <translation>Figur oder Stein zurückstellen</translation>
    </message>
    <message>
        <source>Turn the board round</source>
        <translation>Das Brett drehen</translation>
    </message>
    <message>
        <source>Offer or accept a draw</source>
        <translation>Remis anbieten oder annehmen</translation>
    </message>
    <message>
        <source>Decline a draw</source>
        <translation>Remis ablehnen</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 bietet Remis an.</translation>
    </message>
    <message>
        <source>Accept draw</source>
        <translation>Remis annehmen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Offer draw</source>
        <translation>Remis anbieten</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Zurückstellen</translation>
    </message>
    <message>
        <source>Move here</source>
        <translation>Hierher ziehen</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>lan::BoardView</name>
    <message>
        <source>Game board</source>
        <translation>Spielbrett</translation>
    </message>
    <message>
        <source>The arrows move the cursor. %1 reads your position. The question mark lists all keys.</source>
        <translation>Die Pfeile bewegen den Cursor. %1 liest deine Stellung vor. Das Fragezeichen zeigt alle Tasten.</translation>
    </message>
</context>
<context>
    <name>lan::ChancesGraph</name>
    <message>
        <source>Chances of winning</source>
        <translation>Gewinnchancen</translation>
    </message>
    <message>
        <source>Left and Right step through the game, and Up and Down through its decisions. Space goes to the next turning point.</source>
        <translation>Links und Rechts gehen durchs Spiel, Auf und Ab durch seine Entscheidungen. Die Leertaste geht zum nächsten Wendepunkt.</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Verschenkte Punkte</translation>
    </message>
</context>
<context>
    <name>lan::ChatBox</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Schreib etwas…</translation>
    </message>
    <message>
        <source>Chat message</source>
        <translation>Chatnachricht</translation>
    </message>
    <message>
        <source>Esc leaves the chat</source>
        <translation>Esc verlässt den Chat</translation>
    </message>
    <message>
        <source>1 new</source>
        <translation>1 neu</translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <translation>
            <numerusform>%n neu</numerusform>
            <numerusform>%n neu</numerusform>
        </translation>
    </message>
    <message>
        <source>The table&apos;s host has muted you.</source>
        <translation>Der Host des Tisches hat dich stummgeschaltet.</translation>
    </message>
</context>
<context>
    <name>lan::ConfettiOverlay</name>
    <message>
        <source>%1 celebrates!</source>
        <translation>%1 jubelt!</translation>
    </message>
</context>
<context>
    <name>lan::ConnectionBanner</name>
    <message>
        <source>%1 The search for the true host goes on.</source>
        <translation>%1 Die Suche nach dem echten Host geht weiter.</translation>
    </message>
    <message>
        <source>The host is out of reach. Your game is safe. Next try in %1 s.</source>
        <translation>Der Host ist nicht erreichbar. Dein Spiel ist gesichert. Nächster Versuch in %1&#xa0;s.</translation>
    </message>
    <message>
        <source>The host is out of reach. Your game is safe. Trying again…</source>
        <translation>Der Host ist nicht erreichbar. Dein Spiel ist gesichert. Neuer Versuch…</translation>
    </message>
    <message>
        <source>%1 is away. A bot steps in after %2 s.</source>
        <translation>%1 ist abwesend. In %2&#xa0;s springt ein Bot ein.</translation>
    </message>
    <message>
        <source>%1 is away. Their turn is skipped in %2 s.</source>
        <translation>%1 ist abwesend. In %2&#xa0;s wird der Zug übersprungen.</translation>
    </message>
    <message>
        <source>The host has stopped hosting. Everything is saved, and goes on here when they host again.</source>
        <translation>Der Host wurde beendet. Alles ist gespeichert und geht hier weiter, sobald er wieder läuft.</translation>
    </message>
</context>
<context>
    <name>lan::DecisionCard</name>
    <message>
        <source>You chose: %1</source>
        <translation>Deine Wahl: %1</translation>
    </message>
    <message>
        <source>%1 chose: %2</source>
        <translation>%1 wählte: %2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Besser: %1</translation>
    </message>
    <message>
        <source>Nothing to judge here</source>
        <translation>Hier ist nichts zu bewerten</translation>
    </message>
    <message>
        <source>Not judged yet</source>
        <translation>Noch nicht bewertet</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation>Das Ende des Spiels</translation>
    </message>
    <message>
        <source>The last position</source>
        <translation>Die letzte Stellung</translation>
    </message>
    <message>
        <source>Choose a decision, or click in the graph.</source>
        <translation>Wähle einen Zug oder klicke ins Diagramm.</translation>
    </message>
</context>
<context>
    <name>lan::DecisionList</name>
    <message>
        <source>Better: %1</source>
        <translation>Besser: %1</translation>
    </message>
</context>
<context>
    <name>lan::DecisionTabs</name>
    <message>
        <source>Turning points</source>
        <translation>Wendepunkte</translation>
    </message>
    <message>
        <source>All decisions</source>
        <translation>Alle Züge</translation>
    </message>
    <message>
        <source>None found so far.</source>
        <translation>Bisher keine gefunden.</translation>
    </message>
    <message>
        <source>There was no decision to judge.</source>
        <translation>Es gab keine Entscheidung zu bewerten.</translation>
    </message>
    <message>
        <source>No clear mistake was found. Well played!</source>
        <translation>Es wurde kein klarer Fehler gefunden. Gut gespielt!</translation>
    </message>
    <message>
        <source>Nobody made a mistake. Well played!</source>
        <translation>Niemand hat einen Fehler gemacht. Gut gespielt!</translation>
    </message>
    <message>
        <source>You made no mistakes. Well played!</source>
        <translation>Du hast keinen Fehler gemacht. Gut gespielt!</translation>
    </message>
    <message>
        <source>%1 made no mistakes.</source>
        <translation>%1 hat keinen Fehler gemacht.</translation>
    </message>
</context>
<context>
    <name>lan::DiscoveryResponder</name>
    <message>
        <source>Friends must type the address: UDP port %1 cannot be used (%2).</source>
        <translation>Freunde müssen die Adresse eintippen: UDP-Port %1 ist nicht nutzbar (%2).</translation>
    </message>
</context>
<context>
    <name>lan::EndVoteController</name>
    <message>
        <source>End now: whoever leads wins</source>
        <translation>Jetzt beenden: Wer führt, gewinnt</translation>
    </message>
    <message>
        <source>Abandon: it counts for nobody</source>
        <translation>Ohne Wertung beenden</translation>
    </message>
    <message>
        <source>%1 asks to end the game now. Whoever leads wins.</source>
        <translation>%1 möchte das Spiel jetzt beenden. Wer führt, gewinnt.</translation>
    </message>
    <message>
        <source>%1 asks to abandon the game. It would count for nobody.</source>
        <translation>%1 möchte das Spiel abbrechen. Es würde für niemanden zählen.</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree. Under Seats, the host can give the seat of someone who is away to a bot.</source>
        <translation>Warte auf die Zustimmung von %1. Unter „Plätze“ kann der Gastgeber den Platz von Abwesenden einem Bot geben.</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree…</source>
        <translation>Warte auf die Zustimmung von %1…</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Zustimmen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>End the game now? Whoever leads wins.</source>
        <translation>Das Spiel jetzt beenden? Wer führt, gewinnt.</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>Abandon the game? It counts for nobody.</source>
        <translation>Das Spiel abbrechen? Es zählt für niemanden.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Spiel abbrechen</translation>
    </message>
</context>
<context>
    <name>lan::ExportMenu</name>
    <message>
        <source>Saved games (*.%1)</source>
        <translation>Gespeicherte Spiele (*.%1)</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>In Datei speichern…</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Als %1 speichern…</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Als %1 kopieren</translation>
    </message>
    <message>
        <source>Copy the position as FEN</source>
        <translation>Stellung als FEN kopieren</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>Die Stellung ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The game is on the clipboard, as %1.</source>
        <translation>Das Spiel ist als %1 in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>The game could not be saved as %1: %2</source>
        <translation>Das Spiel ließ sich nicht als %1 speichern: %2</translation>
    </message>
</context>
<context>
    <name>lan::FileOpener</name>
    <message>
        <source>Open a game file</source>
        <translation>Spieldatei öffnen</translation>
    </message>
    <message>
        <source>Game files (%1)</source>
        <translation>Spieldateien (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>That is a link. Download the file, then open it here.</source>
        <translation>Das ist ein Link. Lade die Datei herunter und öffne sie dann hier.</translation>
    </message>
    <message>
        <source>There is no text to open. Copy a game or a FEN first.</source>
        <translation>Es gibt keinen Text zum Öffnen. Kopiere zuerst ein Spiel oder eine FEN.</translation>
    </message>
    <message>
        <source>That text is larger than %1 MiB.</source>
        <translation>Dieser Text ist größer als %1&#xa0;MiB.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>%1 lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>Reading the text… %1%</source>
        <translation>Text wird gelesen… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Reading %1… %2%</source>
        <translation>%1 wird gelesen… %2&#xa0;%</translation>
    </message>
</context>
<context>
    <name>lan::FilePage</name>
    <message>
        <source>Previous game</source>
        <translation>Voriges Spiel</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>From text</source>
        <translation>Aus Text</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Spiel %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>lan::GameGrid</name>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>%1. Starts at once, with your last choices from Play Solo.</source>
        <translation>%1. Beginnt sofort, mit deiner letzten Wahl aus „Solo spielen“.</translation>
    </message>
    <message>
        <source>Play now, against bots</source>
        <translation>Sofort gegen Bots spielen</translation>
    </message>
</context>
<context>
    <name>lan::GameList</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by player, event, date or result</source>
        <translation>Nach Spieler, Turnier, Datum oder Ergebnis filtern</translation>
    </message>
    <message>
        <source>Only with errors or warnings (%L1)</source>
        <translation>Nur mit Fehlern oder Warnungen (%L1)</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Spiele: %L1</translation>
    </message>
    <message>
        <source>Games: %L1 of %L2</source>
        <translation>Spiele: %L1 von %L2</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>Eine Stellung</translation>
    </message>
    <message>
        <source>Moves: %L1</source>
        <translation>Züge: %L1</translation>
    </message>
</context>
<context>
    <name>lan::GameSettingsForm</name>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>+ </source>
        <translation>+ </translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> s pro Zug</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Zusätzliche Sekunden pro Zug</translation>
    </message>
</context>
<context>
    <name>lan::GuideBox</name>
    <message>
        <source>Guide</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>No guide</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>Neu in diesem Spiel?</translation>
    </message>
    <message>
        <source>A few short cards can explain it while you play.</source>
        <translation>Ein paar kurze Karten erklären es dir beim Spielen.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>End the guide</source>
        <translation>Nicht mehr zeigen</translation>
    </message>
    <message>
        <source>Guide: card %1 of %2</source>
        <translation>Einführung: Karte %1 von %2</translation>
    </message>
</context>
<context>
    <name>lan::HandOverController</name>
    <message>
        <source>Hand over to %1</source>
        <translation>An %1 übergeben</translation>
    </message>
    <message>
        <source>Waiting for %1 to take over…</source>
        <translation>Warte darauf, dass %1 übernimmt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 asks you to take over as host. The game, the chat and the scores move to your computer, and everyone follows.</source>
        <translation>%1 bittet dich, als Host zu übernehmen. Spiel, Chat und Punktestand ziehen auf deinen Computer um, und alle folgen.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Copying the evening&apos;s games…</source>
        <translation>Die Spiele des Abends werden kopiert…</translation>
    </message>
</context>
<context>
    <name>lan::HintController</name>
    <message>
        <source>There are hints only while you are playing.</source>
        <translation>Tipps gibt es nur, wenn du mitspielst.</translation>
    </message>
    <message>
        <source>There are hints only on your turn.</source>
        <translation>Tipps gibt es nur, wenn du am Zug bist.</translation>
    </message>
    <message>
        <source>Thinking of a hint…</source>
        <translation>Tipp wird gesucht…</translation>
    </message>
</context>
<context>
    <name>lan::HomePage</name>
    <message>
        <source>Host Game</source>
        <translation>Spiel eröffnen</translation>
    </message>
    <message>
        <source>Open a table for friends on this network</source>
        <translation>Ein Tisch für Freunde in diesem Netzwerk</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Take a seat at a friend&apos;s table</source>
        <translation>Nimm bei Freunden am Tisch Platz</translation>
    </message>
    <message>
        <source>Play Solo</source>
        <translation>Solo spielen</translation>
    </message>
    <message>
        <source>Play against bots, on this computer</source>
        <translation>Gegen Bots, an diesem Computer</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Spieldatei öffnen</translation>
    </message>
    <message>
        <source>Key: %1. A file or text can also be dropped or pasted here.</source>
        <translation>Taste: %1. Du kannst Dateien oder Text auch hier ablegen oder einfügen.</translation>
    </message>
    <message>
        <source>LAN Games</source>
        <translation>LAN Games</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>the first page</comment>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Playing as</source>
        <translation>Du spielst als</translation>
    </message>
    <message>
        <source>Choose your avatar</source>
        <translation>Wähle deinen Avatar</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>lan::HostClient</name>
    <message>
        <source>The file did not arrive whole. Try again.</source>
        <translation>Die Datei kam nicht vollständig an. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>There is no computer named %1 on this network.</source>
        <translation>In diesem Netzwerk gibt es keinen Computer namens %1.</translation>
    </message>
    <message>
        <source>Nobody answers at %1. Check the address, and that your friend is hosting.</source>
        <translation>Unter %1 antwortet niemand. Prüfe die Adresse und ob dort ein Spiel eröffnet ist.</translation>
    </message>
    <message>
        <source>The answer from %1 is too long, or too slow.</source>
        <translation>Die Antwort von %1 ist zu lang oder zu langsam.</translation>
    </message>
    <message>
        <source>What answers at %1 is not a LAN Games host.</source>
        <translation>Was unter %1 antwortet, ist kein Host von LAN Games.</translation>
    </message>
    <message>
        <source>The host at %1 has an older LAN Games, which cannot encrypt. Ask the host to update.</source>
        <translation>Der Host unter %1 hat ein älteres LAN Games, das nicht verschlüsseln kann. Bitte den Gastgeber um ein Update.</translation>
    </message>
</context>
<context>
    <name>lan::HostList</name>
    <message>
        <source>Host&apos;s address</source>
        <translation>Adresse des Hosts</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>In deinem Netzwerk</translation>
    </message>
    <message>
        <source>No table is open there yet.</source>
        <translation>Dort ist noch kein Tisch offen.</translation>
    </message>
    <message>
        <source>Looking for hosts…</source>
        <translation>Suche nach Hosts…</translation>
    </message>
    <message>
        <source>When a friend clicks Host Game, their table appears here. If it does not, their firewall must allow TCP and UDP port %1.</source>
        <translation>Klickt jemand auf „Spiel eröffnen“, erscheint der Tisch hier. Falls nicht, muss die Firewall dort TCP- und UDP-Port %1 zulassen.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Host beenden</translation>
    </message>
    <message>
        <source>You are hosting at %1</source>
        <translation>Dein Host läuft unter %1</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Join table</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Zurückkehren</translation>
    </message>
    <message>
        <source>This version of LAN Games does not have that game.</source>
        <translation>Diese Version von LAN Games kennt dieses Spiel nicht.</translation>
    </message>
    <message>
        <source>A newer game</source>
        <translation>Ein neueres Spiel</translation>
    </message>
    <message>
        <source>Address or invitation link</source>
        <translation>Adresse oder Einladungslink</translation>
    </message>
    <message>
        <source>Type an address, such as 192.168.1.5, or paste a link.</source>
        <translation>Gib eine Adresse ein, etwa 192.168.1.5, oder füge einen Link ein.</translation>
    </message>
</context>
<context>
    <name>lan::HttpConnection</name>
    <message>
        <source>A request must arrive within %1 seconds.</source>
        <translation>Eine Anfrage muss innerhalb von %1 Sekunden ankommen.</translation>
    </message>
</context>
<context>
    <name>lan::HttpServer</name>
    <message>
        <source>Cannot listen on %1, port %2: %3.</source>
        <translation>Auf %1, Port %2 lassen sich keine Verbindungen annehmen: %3.</translation>
    </message>
    <message>
        <source>Port %1 is already in use by another program.</source>
        <translation>Port %1 wird schon von einem anderen Programm benutzt.</translation>
    </message>
    <message>
        <source>Pages from %1 may not use this host.</source>
        <translation>Seiten von %1 dürfen diesen Host nicht nutzen.</translation>
    </message>
    <message>
        <source>There is no WebSocket at %1.</source>
        <translation>Unter %1 gibt es keinen WebSocket.</translation>
    </message>
</context>
<context>
    <name>lan::KeyList</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Press the coloured button, or skip an animation</source>
        <translation>Den farbigen Knopf drücken oder eine Animation überspringen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Den Cursor bewegen</translation>
    </message>
    <message>
        <source>Play at the cursor</source>
        <translation>Am Cursor spielen</translation>
    </message>
    <message>
        <source>Return to the board from any control</source>
        <translation>Von überall zum Brett zurück</translation>
    </message>
    <message>
        <source>Get a hint, in a solo game</source>
        <translation>Im Solospiel einen Tipp holen</translation>
    </message>
    <message>
        <source>Undo, in a solo game</source>
        <translation>Im Solospiel einen Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Save the game to a file</source>
        <translation>Das Spiel in einer Datei speichern</translation>
    </message>
    <message>
        <source>At the end: see the replay, choose another game</source>
        <translation>Am Ende: Wiedergabe, anderes Spiel</translation>
    </message>
    <message>
        <source>Step through the moves</source>
        <translation>Durch die Züge blättern</translation>
    </message>
    <message>
        <source>Save the moves</source>
        <translation>Die Züge speichern</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Zum nächsten oder vorigen Element</translation>
    </message>
    <message>
        <source>Press the control in the ring</source>
        <translation>Das umrandete Element drücken</translation>
    </message>
    <message>
        <source>Choose among games, options and menu entries</source>
        <translation>Zwischen Spielen, Optionen und Menüpunkten wählen</translation>
    </message>
    <message>
        <source>Close or go back</source>
        <translation>Schließen oder zurück</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Eine Spieldatei öffnen</translation>
    </message>
    <message>
        <source>Open a game from the clipboard</source>
        <translation>Ein Spiel aus der Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>Das Handbuch lesen</translation>
    </message>
    <message>
        <source>See this list</source>
        <translation>Diese Liste zeigen</translation>
    </message>
    <message>
        <source>Lift the cover, at a shared computer</source>
        <translation>Am geteilten Computer das Brett aufdecken</translation>
    </message>
    <message>
        <source>Enter the next variation, and leave it</source>
        <translation>Die nächste Variante öffnen und verlassen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Have a screen reader read your position</source>
        <translation>Deine Stellung vom Screenreader vorlesen lassen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>At the end: review the game</source>
        <translation>Am Ende: das Spiel analysieren</translation>
    </message>
    <message>
        <source>Go to the next turning point</source>
        <translation>Zum nächsten Wendepunkt gehen</translation>
    </message>
    <message>
        <source>Step through the game</source>
        <translation>Schrittweise durchs Spiel gehen</translation>
    </message>
    <message>
        <source>Go to the previous or the next decision</source>
        <translation>Zur vorigen oder nächsten Entscheidung gehen</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Ab hier neu versuchen</translation>
    </message>
</context>
<context>
    <name>lan::LanHandler</name>
    <message>
        <source>You are not in a game. Send join_game first.</source>
        <translation>Du bist in keinem Spiel. Sende zuerst join_game.</translation>
    </message>
    <message>
        <source>The game&apos;s id must be a string.</source>
        <translation>Die ID des Spiels muss eine Zeichenkette sein.</translation>
    </message>
    <message>
        <source>An action is an object with an &quot;action&quot; field.</source>
        <translation>Eine Aktion ist ein Objekt mit dem Feld „action“.</translation>
    </message>
    <message>
        <source>&quot;id&quot; must be a number, or a string of up to %1 characters.</source>
        <translation>„id“ muss eine Zahl oder eine Zeichenkette mit bis zu %1 Zeichen sein.</translation>
    </message>
</context>
<context>
    <name>lan::LevelPicker</name>
    <message>
        <source>Match me</source>
        <translation>Passend</translation>
    </message>
    <message>
        <source>Picks the level from your own results, anew for each game.</source>
        <translation>Wählt die Stufe nach deinen Ergebnissen, für jede Partie neu.</translation>
    </message>
    <message>
        <source>Match me picks: %1.</source>
        <translation>Passend für dich: %1.</translation>
    </message>
</context>
<context>
    <name>lan::LobbyPanel</name>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>This address works only on this computer. Is it connected to a network?</source>
        <translation>Diese Adresse funktioniert nur auf diesem Computer. Ist er mit einem Netzwerk verbunden?</translation>
    </message>
    <message>
        <source>Friends on this network see the table on their Home screen. If not, they type this address.</source>
        <translation>Freunde in diesem Netzwerk sehen den Tisch auf ihrer Startseite. Falls nicht, geben sie diese Adresse ein.</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Freunde einladen</translation>
    </message>
    <message>
        <source>One more player is needed.</source>
        <translation>Es fehlt noch ein Spieler.</translation>
    </message>
    <message numerus="yes">
        <source>%n more players are needed.</source>
        <translation>
            <numerusform>Es fehlt noch %n Spieler.</numerusform>
            <numerusform>Es fehlen noch %n Spieler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for %1 to come…</source>
        <translation>Warten auf %1…</translation>
    </message>
    <message>
        <source>Everyone here? Then start the game.</source>
        <translation>Alle da? Dann starte das Spiel.</translation>
    </message>
    <message>
        <source>Waiting for %1 to start the game…</source>
        <translation>Warten, bis %1 das Spiel startet…</translation>
    </message>
    <message>
        <source>Waiting for the host to start the game…</source>
        <translation>Warten, bis der Gastgeber das Spiel startet…</translation>
    </message>
    <message>
        <source>Host&apos;s key: %1</source>
        <translation>Schlüssel des Hosts: %1</translation>
    </message>
    <message>
        <source>If everyone sees the same key, nobody else on the network can listen in.</source>
        <translation>Wenn alle denselben Schlüssel sehen, kann niemand sonst im Netzwerk mitlesen.</translation>
    </message>
    <message>
        <source>Change game or rules</source>
        <translation>Spiel oder Regeln</translation>
    </message>
    <message>
        <source>Propose a game</source>
        <translation>Spiel vorschlagen</translation>
    </message>
    <message>
        <source>Copy invitation link</source>
        <translation>Einladungslink kopieren</translation>
    </message>
    <message>
        <source>Send it to a friend on this network. It leads to this table.</source>
        <translation>Schicke ihn Freunden in diesem Netzwerk. Er führt an diesen Tisch.</translation>
    </message>
</context>
<context>
    <name>lan::LogView</name>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 sagt: %2</translation>
    </message>
</context>
<context>
    <name>lan::MacMenuBar</name>
    <message>
        <source>File</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Im Dock ablegen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>lan::MainWindow</name>
    <message>
        <source>LAN Games</source>
        <translation>LAN Games</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Leave this game to open the other? You can come back to it from Home.</source>
        <translation>Dieses Spiel verlassen und das andere öffnen? Über die Startseite kommst du zurück.</translation>
    </message>
    <message>
        <source>Leave this table to open the game?</source>
        <translation>Diesen Tisch verlassen und das Spiel öffnen?</translation>
    </message>
    <message>
        <source>Leave and open</source>
        <translation>Verlassen und öffnen</translation>
    </message>
    <message>
        <source>Change game or rules</source>
        <translation>Spiel oder Regeln</translation>
    </message>
    <message>
        <source>Change the table</source>
        <translation>Tisch ändern</translation>
    </message>
    <message>
        <source>Propose a game</source>
        <translation>Spiel vorschlagen</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>You are already at the table of this invitation.</source>
        <translation>Du bist schon am Tisch dieser Einladung.</translation>
    </message>
    <message>
        <source>Leave this table to follow the invitation to %1?</source>
        <translation>Diesen Tisch verlassen und der Einladung zu %1 folgen?</translation>
    </message>
    <message>
        <source>The game goes on, so its review has been closed.</source>
        <translation>Das Spiel geht weiter, darum wurde die Analyse geschlossen.</translation>
    </message>
    <message>
        <source>Leave the room, to try again against bots? Still here: %1.</source>
        <translation>Den Raum verlassen, um es gegen Bots noch einmal zu versuchen? Noch da: %1.</translation>
    </message>
    <message>
        <source>Leave and try again</source>
        <translation>Verlassen und neu versuchen</translation>
    </message>
</context>
<context>
    <name>lan::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>Das Handbuch gibt es nur auf Englisch.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Sections found: %1</source>
        <translation>Gefundene Abschnitte: %1</translation>
    </message>
    <message>
        <source>This is the first page.</source>
        <translation>Das ist die erste Seite.</translation>
    </message>
</context>
<context>
    <name>lan::MatchNote</name>
    <message>
        <source>Match me picked: %1.</source>
        <translation>Passend für dich gewählt: %1.</translation>
    </message>
    <message>
        <source>For a rematch, Match me picks: %1.</source>
        <translation>Passend für die Revanche: %1.</translation>
    </message>
</context>
<context>
    <name>lan::MoveList</name>
    <message>
        <source>No moves yet</source>
        <translation>Noch keine Züge</translation>
    </message>
    <message>
        <source>First position</source>
        <translation>Erste Stellung</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>Last position</source>
        <translation>Letzte Stellung</translation>
    </message>
    <message>
        <source>%1. Key: %2</source>
        <translation>%1. Taste: %2</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>Variante verlassen</translation>
    </message>
</context>
<context>
    <name>lan::MoveTable</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Variation: %1</source>
        <translation>Variante: %1</translation>
    </message>
</context>
<context>
    <name>lan::NextGameController</name>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Anderes Spiel</translation>
    </message>
    <message>
        <source>The room&apos;s host is away, and chooses the next game on coming back.</source>
        <translation>Der Gastgeber ist weg und wählt das nächste Spiel, wenn er zurück ist.</translation>
    </message>
    <message>
        <source>Good game. Propose what to play next.</source>
        <translation>Gutes Spiel. Schlag das nächste vor.</translation>
    </message>
    <message>
        <source>Vote for the next game. %1 decides.</source>
        <translation>Stimm über das nächste Spiel ab. %1 entscheidet.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>The room has gone on to its next game.</source>
        <translation>Der Raum ist schon beim nächsten Spiel.</translation>
    </message>
    <message>
        <source>Join it</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>The room is closed to your friends.</source>
        <translation>Der Raum ist für deine Freunde geschlossen.</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Raum öffnen</translation>
    </message>
    <message>
        <source>Good game. Play again?</source>
        <translation>Gutes Spiel. Noch einmal?</translation>
    </message>
    <message>
        <source>Play the rematch</source>
        <translation>Revanche spielen</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>You decide what is played next.</source>
        <translation>Du entscheidest, was jetzt kommt.</translation>
    </message>
    <message>
        <source>You have voted. %1 decides.</source>
        <translation>Du hast abgestimmt. %1 entscheidet.</translation>
    </message>
</context>
<context>
    <name>lan::PaceController</name>
    <message>
        <source>%1 is waiting for your move.</source>
        <translation>%1 wartet auf deinen Zug.</translation>
    </message>
    <message>
        <source>Your time ran out, so a bot makes this move for you.</source>
        <translation>Deine Zeit ist um, diesen Zug macht ein Bot für dich.</translation>
    </message>
    <message>
        <source>Last round: this turn is finished, the others have one more each, and then the count decides.</source>
        <translation>Letzte Runde: Dieser Zug wird zu Ende gespielt, alle anderen sind noch einmal dran, dann wird gezählt.</translation>
    </message>
    <message>
        <source>End the break</source>
        <translation>Pause beenden</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Nudge %1</source>
        <translation>%1 anstupsen</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>Call the last round? This turn is finished, the others have one more each, and then the count decides.</source>
        <translation>Letzte Runde ausrufen? Dieser Zug wird zu Ende gespielt, alle anderen sind noch einmal dran, dann wird gezählt.</translation>
    </message>
</context>
<context>
    <name>lan::PassDeviceScreen</name>
    <message>
        <source>Pass the computer to %1</source>
        <translation>Gib den Computer an %1 weiter</translation>
    </message>
    <message>
        <source>Show my board</source>
        <translation>Mein Brett zeigen</translation>
    </message>
</context>
<context>
    <name>lan::PlayPanel</name>
    <message>
        <source>The game is saved and paused.</source>
        <translation>Das Spiel ist gespeichert und pausiert.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The others, look away. The button or %1 shows the board.</source>
        <translation>Alle anderen: bitte wegschauen. Der Knopf oder %1 zeigt das Brett.</translation>
    </message>
    <message>
        <source>Play stands still while the room moves to another computer.</source>
        <translation>Das Spiel ruht, während der Raum auf einen anderen Computer umzieht.</translation>
    </message>
    <message>
        <source>End the break</source>
        <translation>Pause beenden</translation>
    </message>
    <message>
        <source>Break. Clocks, timers and bots stand still.</source>
        <translation>Pause. Uhren, Timer und Bots stehen still.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>lan::PlayerRow</name>
    <message>
        <source>%1 bot</source>
        <translation>Bot (%1)</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Wins this evening: %L1</source>
        <translation>Siege heute Abend: %L1</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>%1 · Hints</source>
        <translation>%1 · Tipps</translation>
    </message>
    <message>
        <source>Strength %1 bot</source>
        <translation>Bot (Stärke %1)</translation>
    </message>
</context>
<context>
    <name>lan::PositionBrowser</name>
    <message>
        <source>Looking back at the start.</source>
        <translation>Rückblick auf den Anfang.</translation>
    </message>
    <message>
        <source>Looking back at %1.</source>
        <translation>Rückblick auf %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>The game waits for your move.</source>
        <translation>Das Spiel wartet auf deinen Zug.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Looking at the variation with %1.</source>
        <translation>Du siehst die Variante mit %1.</translation>
    </message>
    <message>
        <source>The game waits for %1.</source>
        <translation>Das Spiel wartet auf %1.</translation>
    </message>
</context>
<context>
    <name>lan::PositionPicture</name>
    <message>
        <source>The position to play on from</source>
        <translation>Die Stellung, ab der weitergespielt wird</translation>
    </message>
</context>
<context>
    <name>lan::Preferences</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>lan::PromptBar</name>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Taste: %1</translation>
    </message>
    <message>
        <source>Space: %1</source>
        <translation>Leertaste: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>lan::ProposalList</name>
    <message>
        <source>Proposed games</source>
        <translation>Vorgeschlagene Spiele</translation>
    </message>
    <message>
        <source>%1 proposes: %2</source>
        <translation>%1 schlägt vor: %2</translation>
    </message>
    <message>
        <source>Proposed by %1</source>
        <translation>Vorschlag von %1</translation>
    </message>
    <message>
        <source>Yes: %1</source>
        <translation>Ja: %1</translation>
    </message>
    <message>
        <source>Would rather watch: %1</source>
        <translation>Lieber zuschauen: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Play this</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>lan::QuitGuard</name>
    <message>
        <source>Still at your table: %1. Hand the room over, and they play on without you. If you just quit, the game is saved, and goes on when you host it again.</source>
        <translation>Noch an deinem Tisch: %1. Übergibst du den Raum, geht es ohne dich weiter. Beendest du nur, bleibt das Spiel gespeichert, bis du es wieder eröffnest.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>lan::ReachabilityNote</name>
    <message>
        <source>No other computer has reached this one yet. Does a friend have LAN Games open, and see no table?</source>
        <translation>Noch hat kein anderer Computer diesen erreicht. Hat jemand LAN Games offen und sieht keinen Tisch?</translation>
    </message>
</context>
<context>
    <name>lan::RecordCard</name>
    <message>
        <source>No level yet. Finish a solo game without Hint or Undo.</source>
        <translation>Noch keine Stufe. Beende eine Partie gegen Bots ohne Tipp oder Rückgängig.</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>Erreichte Stufe</translation>
    </message>
    <message>
        <source>Wins in all</source>
        <translation>Alle Siege</translation>
    </message>
    <message>
        <source>With people</source>
        <translation>Mit Menschen</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%1: won %L2, drawn %L3, lost %L4</source>
        <translation>%1: %L2 gewonnen, %L3 unentschieden, %L4 verloren</translation>
    </message>
    <message>
        <source>Won with Hint or Undo: %L1</source>
        <translation>Mit Tipp oder Rückgängig gewonnen: %L1</translation>
    </message>
    <message>
        <source>No accuracy yet</source>
        <translation>Noch keine Genauigkeit</translation>
    </message>
    <message>
        <source>It comes from reviewing a game: click Review when one has ended.</source>
        <translation>Sie stammt aus der Analyse einer Partie: Klicke am Ende auf Analyse.</translation>
    </message>
    <message>
        <source>Latest accuracy: %1</source>
        <translation>Letzte Genauigkeit: %1</translation>
    </message>
</context>
<context>
    <name>lan::RecordDialog</name>
    <message>
        <source>%1 alone</source>
        <translation>%1 allein</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>With Hint or Undo</source>
        <translation>Mit Tipp oder Rückgängig</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Deine Bilanz</translation>
    </message>
</context>
<context>
    <name>lan::RecordPanel</name>
    <message>
        <source>Result: %1</source>
        <translation>Ergebnis: %1</translation>
    </message>
    <message>
        <source>The starting position</source>
        <translation>Die Startstellung</translation>
    </message>
    <message>
        <source>The game is over. %1</source>
        <translation>Das Spiel ist vorbei. %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier weiterspielen</translation>
    </message>
    <message>
        <source>Host from here</source>
        <translation>Ab hier eröffnen</translation>
    </message>
    <message>
        <source>The annotations are too long to go to a table. Playing on takes only the moves.</source>
        <translation>Die Anmerkungen sind zu lang für einen Tisch. Beim Weiterspielen werden nur die Züge übernommen.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>lan::RejoinController</name>
    <message>
        <source>You will be back at your table as soon as its host answers.</source>
        <translation>Du bist wieder an deinem Tisch, sobald der Host antwortet.</translation>
    </message>
    <message>
        <source>%1 claims to be a host that you know, but has another key: %2. It was sent nothing of yours, and the search for the true host goes on. Accept the key only if your friend&apos;s lobby shows it.</source>
        <translation>%1 gibt sich als ein Host aus, den du kennst, hat aber einen anderen Schlüssel: %2. Von dir wurde nichts gesendet, und die Suche nach dem echten Host geht weiter. Nimm den Schlüssel nur an, wenn die Lobby des Gastgebers ihn zeigt.</translation>
    </message>
    <message>
        <source>Accept the key</source>
        <translation>Schlüssel annehmen</translation>
    </message>
</context>
<context>
    <name>lan::RemoteHistory</name>
    <message>
        <source>The host does not have that step.</source>
        <translation>Der Host hat diesen Schritt nicht.</translation>
    </message>
</context>
<context>
    <name>lan::ReplayBar</name>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Einen Schritt vor</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>lan::ResultBox</name>
    <message>
        <source>This game counts for nobody.</source>
        <translation>Dieses Spiel zählt für niemanden.</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>Dein bestes Ergebnis!</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
</context>
<context>
    <name>lan::ReviewJob</name>
    <message>
        <source>%1 has no review.</source>
        <translation>Für %1 gibt es keine Analyse.</translation>
    </message>
    <message>
        <source>Step %1 does not fit the step after it.</source>
        <translation>Schritt %1 passt nicht zum nächsten Schritt.</translation>
    </message>
</context>
<context>
    <name>lan::ReviewPage</name>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Einen Schritt vor</translation>
    </message>
    <message>
        <source>Next turning point</source>
        <translation>Nächster Wendepunkt</translation>
    </message>
    <message>
        <source>The review is not finished.</source>
        <translation>Die Analyse ist nicht fertig.</translation>
    </message>
    <message>
        <source>The game with the review&apos;s marks and comments</source>
        <translation>Die Partie mit den Zeichen und Kommentaren der Analyse</translation>
    </message>
    <message>
        <source>There is no turning point.</source>
        <translation>Es gibt keinen Wendepunkt.</translation>
    </message>
    <message>
        <source>The next turning point. Key: Space</source>
        <translation>Der nächste Wendepunkt. Taste: Leertaste</translation>
    </message>
    <message>
        <source>Review with the built-in search</source>
        <translation>Mit der eingebauten Suche analysieren</translation>
    </message>
    <message>
        <source>Review with %1</source>
        <translation>Mit %1 analysieren</translation>
    </message>
    <message>
        <source>A new solo game from this position. Key: T</source>
        <translation>Ein neues Solospiel ab dieser Stellung. Taste: T</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Ab hier neu versuchen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>lan::ReviewStatus</name>
    <message>
        <source>Reading the game…</source>
        <translation>Das Spiel wird gelesen…</translation>
    </message>
    <message>
        <source>Reviewing… %1</source>
        <translation>Analyse läuft… %1</translation>
    </message>
    <message>
        <source>Cancelled at %1.</source>
        <translation>Bei %1 abgebrochen.</translation>
    </message>
    <message>
        <source>The review failed. %1</source>
        <translation>Die Analyse ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
</context>
<context>
    <name>lan::RoomFollower</name>
    <message>
        <source>The room has moved to %1&apos;s computer. Following…</source>
        <translation>Der Raum ist auf den Computer von %1 umgezogen. Du folgst gleich…</translation>
    </message>
    <message>
        <source>The room is still on its way to this host.</source>
        <translation>Der Raum ist noch auf dem Weg zu diesem Host.</translation>
    </message>
    <message>
        <source>You can host this game yourself, from its last move. The others follow.</source>
        <translation>Du kannst dieses Spiel ab dem letzten Zug selbst hosten. Die anderen folgen.</translation>
    </message>
    <message>
        <source>The room moved to %1&apos;s computer, which does not answer. You can play on from where it left here. Moves made there are then missing.</source>
        <translation>Der Raum ist auf den Computer von %1 umgezogen, der nicht antwortet. Du kannst hier ab dem Umzug weiterspielen. Dort gemachte Züge fehlen dann.</translation>
    </message>
    <message>
        <source>The hand-over from %1 was cut short, and the game may have gone on there. You can play on from this copy.</source>
        <translation>Die Übergabe von %1 brach ab, und das Spiel ging dort vielleicht weiter. Du kannst mit dieser Kopie weiterspielen.</translation>
    </message>
    <message>
        <source>Carry on here</source>
        <translation>Hier weiterspielen</translation>
    </message>
    <message>
        <source>Setting the table…</source>
        <translation>Der Tisch wird gedeckt…</translation>
    </message>
    <message>
        <source>You are now the host. Keep this window open.</source>
        <translation>Du bist jetzt Host. Lass dieses Fenster offen.</translation>
    </message>
</context>
<context>
    <name>lan::SavedGameWriter</name>
    <message>
        <source>Until the game is over, only the table&apos;s host can save it, at the computer that hosts: the file holds the game&apos;s secrets.</source>
        <translation>Vor Spielende kann nur der Gastgeber das Spiel speichern, direkt am Host: Die Datei enthält die Geheimnisse des Spiels.</translation>
    </message>
    <message>
        <source>A saved game may have %1 steps.</source>
        <translation>Ein gespeichertes Spiel darf höchstens %1 Schritte haben.</translation>
    </message>
    <message>
        <source>The host is busy writing other files. Try again in a moment.</source>
        <translation>Der Host schreibt gerade andere Dateien. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Step %1 of this game is damaged or has been deleted.</source>
        <translation>Schritt %1 dieses Spiels ist beschädigt oder wurde gelöscht.</translation>
    </message>
</context>
<context>
    <name>lan::SavedList</name>
    <message>
        <source>Show more</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>A saved game cannot be opened: %1</source>
        <translation>Ein gespeichertes Spiel lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Dieses Spiel löschen</translation>
    </message>
    <message>
        <source>Only the player who opened this table can delete it.</source>
        <translation>Nur wer diesen Tisch eröffnet hat, kann ihn löschen.</translation>
    </message>
    <message>
        <source>Delete this game for good?</source>
        <translation>Dieses Spiel endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Beendete Spiele</translation>
    </message>
    <message>
        <source>Moved to %1&apos;s computer</source>
        <translation>Umgezogen zu %1</translation>
    </message>
</context>
<context>
    <name>lan::Scoreboard</name>
    <message>
        <source>This evening</source>
        <translation>Heute Abend</translation>
    </message>
    <message>
        <source>Won %L1 of %L2</source>
        <translation>%L1 von %L2 gewonnen</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>the result</comment>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Anderes Spiel</translation>
    </message>
</context>
<context>
    <name>lan::SeatEditMenu</name>
    <message>
        <source>Change name…</source>
        <translation>Namen ändern…</translation>
    </message>
    <message>
        <source>Watch instead</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Go first</source>
        <translation>Beginnen lassen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Draw the order</source>
        <translation>Reihenfolge auslosen</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
</context>
<context>
    <name>lan::SeatList</name>
    <message>
        <source>Watching: %1</source>
        <translation>Zuschauer: %1</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Beginnt</translation>
    </message>
    <message>
        <source>Hosts this table</source>
        <translation>Gastgeber am Tisch</translation>
    </message>
    <message>
        <source>%1 Elo</source>
        <translation>%1 Elo</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>An diesem Computer</translation>
    </message>
    <message>
        <source>Change %1&apos;s seat</source>
        <translation>Platz von %1 ändern</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>One seat is free</source>
        <translation>Ein Platz ist frei</translation>
    </message>
    <message numerus="yes">
        <source>%n seats are free</source>
        <translation>
            <numerusform>%n Platz ist frei</numerusform>
            <numerusform>%n Plätze sind frei</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>Player here</source>
        <translation>Spieler hier</translation>
    </message>
    <message>
        <source>A second person who shares this computer.</source>
        <translation>Eine zweite Person, die an diesem Computer mitspielt.</translation>
    </message>
    <message>
        <source>%1. Wait for friends, or add:</source>
        <translation>%1. Warte auf Freunde oder füge hinzu:</translation>
    </message>
    <message>
        <source>%1. Add:</source>
        <translation>%1. Füge hinzu:</translation>
    </message>
    <message>
        <source>Strength 1 to 10…</source>
        <translation>Stärke 1 bis 10…</translation>
    </message>
</context>
<context>
    <name>lan::SeatMenu</name>
    <message>
        <source>Give %1&apos;s seat to %2</source>
        <translation>Platz von %1 an %2 geben</translation>
    </message>
    <message>
        <source>Give %1&apos;s seat to a bot</source>
        <translation>Platz von %1 an einen Bot geben</translation>
    </message>
    <message>
        <source>Ask for %1&apos;s seat</source>
        <translation>Um den Platz von %1 bitten</translation>
    </message>
    <message>
        <source>Enter a seat code…</source>
        <translation>Platzcode eingeben…</translation>
    </message>
    <message>
        <source>What is your seat&apos;s code?</source>
        <translation>Wie lautet der Code deines Platzes?</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>Choose the bot for %1&apos;s seat</source>
        <translation>Bot für den Platz von %1 wählen</translation>
    </message>
</context>
<context>
    <name>lan::SeatRequestBanner</name>
    <message>
        <source>You have asked for %1&apos;s seat. The table&apos;s host decides.</source>
        <translation>Du hast um den Platz von %1 gebeten. Der Gastgeber entscheidet.</translation>
    </message>
    <message>
        <source>You were not given the seat.</source>
        <translation>Du hast den Platz nicht bekommen.</translation>
    </message>
    <message>
        <source>The host does not know this computer as %1&apos;s.</source>
        <translation>Der Host kennt diesen Computer nicht als den von %1.</translation>
    </message>
    <message>
        <source>Ask for the seat</source>
        <translation>Um den Platz bitten</translation>
    </message>
    <message>
        <source>%1 asks for %2&apos;s seat, and would see all that it holds.</source>
        <translation>%1 bittet um den Platz von %2 und würde alles sehen, was dazugehört.</translation>
    </message>
    <message>
        <source>Give the seat</source>
        <translation>Platz geben</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
</context>
<context>
    <name>lan::SetupPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier weiterspielen</translation>
    </message>
    <message>
        <source>Play solo</source>
        <translation>Solo spielen</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Spiel eröffnen</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>Was spielen wir jetzt?</translation>
    </message>
</context>
<context>
    <name>lan::SetupPanel</name>
    <message>
        <source>Engine strength (Elo)</source>
        <translation>Engine-Stärke (Elo)</translation>
    </message>
    <message>
        <source>The game starts from the position that you opened.</source>
        <translation>Das Spiel beginnt mit der Stellung, die du geöffnet hast.</translation>
    </message>
    <message>
        <source>The game goes on from the position that you opened, after %1.</source>
        <translation>Das Spiel geht in der geöffneten Stellung weiter, nach %1.</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Tisch eröffnen</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Add people, or mix the bots</source>
        <translation>Mitspieler dazu, oder Bots mischen</translation>
    </message>
    <message>
        <source>Mix bots of different levels, or share this computer with a friend.</source>
        <translation>Mische Bots verschiedener Stufen oder teile diesen Computer mit jemandem.</translation>
    </message>
    <message>
        <source>With your own house rules.</source>
        <translation>Mit deinen eigenen Hausregeln.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>1 bot</source>
        <translation>1 Bot</translation>
    </message>
    <message numerus="yes">
        <source>%n bots</source>
        <translation>
            <numerusform>%n Bot</numerusform>
            <numerusform>%n Bots</numerusform>
        </translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Deine Seite</translation>
    </message>
    <message>
        <source>You get it when your guest sits down, and they get the other.</source>
        <translation>Du bekommst sie, sobald dein Gast Platz nimmt. Er bekommt die andere.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
</context>
<context>
    <name>lan::SidePanel</name>
    <message>
        <source>Game log</source>
        <translation>Spielverlauf</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Zuschauer: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>lan::SocketIoSession</name>
    <message>
        <source>Binary data is not used here.</source>
        <translation>Binärdaten werden hier nicht verwendet.</translation>
    </message>
</context>
<context>
    <name>lan::StatsStrip</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%1: won %L2, drawn %L3, lost %L4</source>
        <translation>%1: %L2 gewonnen, %L3 unentschieden, %L4 verloren</translation>
    </message>
    <message>
        <source>Won with Hint or Undo: %L1</source>
        <translation>Mit Tipp oder Rückgängig gewonnen: %L1</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>%1 alone, %2: high score %L3</source>
        <translation>%1 allein, %2: Rekord %L3</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Deine Bilanz</translation>
    </message>
    <message>
        <source>Levels, wins by opponent, accuracy and high scores</source>
        <translation>Stufen, Siege nach Gegner, Genauigkeit und Rekorde</translation>
    </message>
    <message>
        <source>Level reached: %1</source>
        <translation>Erreichte Stufe: %1</translation>
    </message>
    <message>
        <source>Latest accuracy: %1</source>
        <translation>Letzte Genauigkeit: %1</translation>
    </message>
</context>
<context>
    <name>lan::Table</name>
    <message>
        <source>The host closed this table.</source>
        <translation>Der Gastgeber hat diesen Tisch geschlossen.</translation>
    </message>
    <message>
        <source>A game cannot be deleted during play. Save it first.</source>
        <translation>Ein laufendes Spiel lässt sich nicht löschen. Speichere es zuerst.</translation>
    </message>
    <message>
        <source>A move can be taken back only if all the people play at one computer.</source>
        <translation>Ein Zug lässt sich nur zurücknehmen, wenn alle an einem Computer spielen.</translation>
    </message>
</context>
<context>
    <name>lan::TableConnection</name>
    <message>
        <source>The host sent something unreadable: %1</source>
        <translation>Der Host hat etwas Unlesbares gesendet: %1</translation>
    </message>
</context>
<context>
    <name>lan::TableLauncher</name>
    <message>
        <source>This version of LAN Games does not have that table&apos;s game. Update to play it.</source>
        <translation>Diese Version von LAN Games kennt das Spiel an diesem Tisch nicht. Aktualisiere, um mitzuspielen.</translation>
    </message>
    <message>
        <source>Setting the table…</source>
        <translation>Der Tisch wird gedeckt…</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Verbinde mit %1…</translation>
    </message>
</context>
<context>
    <name>lan::TablePage</name>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Celebrate</source>
        <translation>Jubeln</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Key: F1</source>
        <translation>Taste: F1</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Taste: %1</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Dieses Spiel aufgeben?</translation>
    </message>
    <message>
        <source>Resign this game for %1?</source>
        <translation>Dieses Spiel für %1 aufgeben?</translation>
    </message>
    <message>
        <source>Close this table? Still here: %1.</source>
        <translation>Diesen Tisch schließen? Noch da: %1.</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Tisch schließen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Übergeben</translation>
    </message>
    <message>
        <source>Another player here</source>
        <translation>Noch jemand an diesem Computer</translation>
    </message>
    <message>
        <source>Mute or remove</source>
        <translation>Stummschalten oder entfernen</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Last round · %1</source>
        <translation>Letzte Runde · %1</translation>
    </message>
    <message>
        <source>Play stands still.</source>
        <translation>Das Spiel ruht gerade.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Start the guide</source>
        <translation>Einführung starten</translation>
    </message>
    <message>
        <source>Review the game so far</source>
        <translation>Bisheriges Spiel analysieren</translation>
    </message>
    <message>
        <source>%1 proposes: %2</source>
        <translation>%1 schlägt vor: %2</translation>
    </message>
    <message>
        <source>%1 has opened the next table.</source>
        <translation>%1 hat den nächsten Tisch eröffnet.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Zurück zur Analyse</translation>
    </message>
</context>
<context>
    <name>lan::TableRegistry</name>
    <message>
        <source>This host has reached its limit of %1 unfinished tables.</source>
        <translation>Dieser Host hat sein Limit von %1 nicht beendeten Tischen erreicht.</translation>
    </message>
    <message>
        <source>That table is private.</source>
        <translation>Dieser Tisch ist privat.</translation>
    </message>
</context>
<context>
    <name>lan::TableReviews</name>
    <message>
        <source>Until this game is over, only its player can review it.</source>
        <translation>Bis dieses Spiel vorbei ist, kann es nur analysieren, wer es spielt.</translation>
    </message>
    <message>
        <source>The host is busy with other reviews. Try again in a moment.</source>
        <translation>Der Host ist mit anderen Analysen beschäftigt. Versuch es gleich noch einmal.</translation>
    </message>
</context>
<context>
    <name>lan::TakebackBanner</name>
    <message>
        <source>Waiting for %1 to agree…</source>
        <translation>Warte auf die Zustimmung von %1…</translation>
    </message>
    <message>
        <source>%1 asks to take back their last move.</source>
        <translation>%1 möchte den letzten eigenen Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Zustimmen</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Let it stand</source>
        <translation>Doch gelten lassen</translation>
    </message>
    <message>
        <source>The game has gone on, so the move stands.</source>
        <translation>Das Spiel ging weiter, also gilt der Zug.</translation>
    </message>
</context>
<context>
    <name>lan::Tile</name>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2 players</source>
        <translation>%1–%2 Spieler</translation>
    </message>
    <message>
        <source>%1 · %2 min</source>
        <translation>%1 · %2&#xa0;min</translation>
    </message>
</context>
<context>
    <name>lan::WebSocketSession</name>
    <message>
        <source>Frames are text, not binary.</source>
        <translation>Frames sind Text, nicht binär.</translation>
    </message>
</context>
<context>
    <name>lan::life::LifeBoard</name>
    <message>
        <source>Payday %1</source>
        <translation>Zahltag %1</translation>
    </message>
    <message>
        <source>Stock %1</source>
        <translation>Aktie %1</translation>
    </message>
    <message>
        <source>Loan %1</source>
        <translation>Kredit %1</translation>
    </message>
    <message>
        <source>Salary %1</source>
        <translation>Gehalt %1</translation>
    </message>
    <message>
        <source>No house within reach</source>
        <translation>Kein Haus bezahlbar</translation>
    </message>
    <message>
        <source>Insured!</source>
        <translation>Versichert!</translation>
    </message>
    <message>
        <source>A Life tile</source>
        <translation>Ein Lebenschip</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Du bist am Zug.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>Spin again!</source>
        <translation>Dreh noch mal!</translation>
    </message>
    <message>
        <source>Your turn: spin the wheel.</source>
        <translation>Du bist am Zug: Dreh das Rad.</translation>
    </message>
    <message>
        <source>Show the count</source>
        <translation>Bilanz zeigen</translation>
    </message>
    <message>
        <source>Hide the count</source>
        <translation>Bilanz verbergen</translation>
    </message>
    <message>
        <source>Spin the wheel.</source>
        <translation>Dreh das Rad.</translation>
    </message>
    <message>
        <source>Follow the sign “%1”.</source>
        <translation>Folge dem Wegweiser „%1“.</translation>
    </message>
    <message>
        <source>Take the career “%1”.</source>
        <translation>Wähle den Beruf „%1“.</translation>
    </message>
    <message>
        <source>Take the salary of %1.</source>
        <translation>Wähle das Gehalt von %1.</translation>
    </message>
    <message>
        <source>Buy the house “%1”.</source>
        <translation>Kaufe das Haus „%1“.</translation>
    </message>
    <message>
        <source>Insure your car.</source>
        <translation>Versichere dein Auto.</translation>
    </message>
    <message>
        <source>Insure your life.</source>
        <translation>Schließ eine Lebensversicherung ab.</translation>
    </message>
    <message>
        <source>Buy the stock on number %1.</source>
        <translation>Kaufe die Aktie Nr.&#xa0;%1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Rent %1</source>
        <translation>Miete %1</translation>
    </message>
    <message>
        <source>Perk %1</source>
        <translation>Extra %1</translation>
    </message>
    <message>
        <source>You have %1 in cash.</source>
        <translation>Du hast %1 in bar.</translation>
    </message>
    <message>
        <source>Your square</source>
        <translation>Dein Feld</translation>
    </message>
    <message>
        <source>married</source>
        <translation>verheiratet</translation>
    </message>
    <message>
        <source>1 child</source>
        <translation>1 Kind</translation>
    </message>
    <message numerus="yes">
        <source>%n children</source>
        <translation>
            <numerusform>%n Kind</numerusform>
            <numerusform>%n Kinder</numerusform>
        </translation>
    </message>
    <message>
        <source>Car insured</source>
        <translation>Auto versichert</translation>
    </message>
    <message>
        <source>Life insured</source>
        <translation>Leben versichert</translation>
    </message>
    <message>
        <source>Stock on %1</source>
        <translation>Aktie Nr.&#xa0;%1</translation>
    </message>
    <message>
        <source>tiles %1</source>
        <translation>Chips %1</translation>
    </message>
    <message>
        <source>You have</source>
        <translation>Du hast</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Vor dir</translation>
    </message>
    <message>
        <source>Choose your road. Work pays you sooner. College takes longer, but leads to better jobs.</source>
        <translation>Wähle deinen Weg. Mit Arbeit verdienst du früher. Das Studium dauert länger, führt aber zu besseren Berufen.</translation>
    </message>
    <message>
        <source>Spin the wheel to drive your car. The square where you stop tells what happens. Try to be the richest when you retire.</source>
        <translation>Dreh das Rad, um dein Auto zu fahren. Das Feld, auf dem du hältst, sagt, was passiert. Versuche, im Ruhestand am reichsten zu sein.</translation>
    </message>
    <message>
        <source>Pick a job. Read the cards first: each one tells what that job gives you.</source>
        <translation>Wähle einen Beruf. Lies erst die Karten: Jede sagt, was dir der Beruf bringt.</translation>
    </message>
    <message>
        <source>Pick a salary. You get it on every payday square, even if you only drive past.</source>
        <translation>Wähle ein Gehalt. Du bekommst es an jedem Zahltag-Feld, auch wenn du nur vorbeifährst.</translation>
    </message>
    <message>
        <source>Pick a house. You pay its price now, and its value counts for you at the end.</source>
        <translation>Wähle ein Haus. Den Preis zahlst du jetzt, und sein Wert zählt am Ende für dich.</translation>
    </message>
    <message>
        <source>You may buy insurance before you spin. You pay once, and then an accident of that kind costs you nothing.</source>
        <translation>Vor dem Drehen kannst du eine Versicherung kaufen. Du zahlst einmal, dann kostet dich ein solcher Unfall nichts.</translation>
    </message>
    <message>
        <source>A stock is a lucky number. Buy one, and the bank pays you whenever anybody spins it.</source>
        <translation>Eine Aktie ist eine Glückszahl. Kaufst du eine, zahlt dir die Bank Geld, sobald jemand diese Zahl dreht.</translation>
    </message>
    <message>
        <source>Time to retire. The countryside gives you Life tiles, which are worth money. The millionaires&apos; prize goes only to the richest there.</source>
        <translation>Zeit für den Ruhestand. Auf dem Land bekommst du Lebenschips, die Geld wert sind. Bei den Millionären gewinnt nur der Reichste den Preis.</translation>
    </message>
</context>
<context>
    <name>lan::risk::RiskBoard</name>
    <message>
        <source>1 land</source>
        <translation>1 Gebiet</translation>
    </message>
    <message numerus="yes">
        <source>%n lands</source>
        <translation>
            <numerusform>%n Gebiet</numerusform>
            <numerusform>%n Gebiete</numerusform>
        </translation>
    </message>
    <message>
        <source>1 card</source>
        <translation>1 Karte</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>von dir</translation>
    </message>
    <message>
        <source>capital</source>
        <translation>Hauptstadt</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>ausgewählt</translation>
    </message>
    <message>
        <source>chance of conquest %1</source>
        <translation>Chance auf Eroberung %1</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>wild card</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>You have</source>
        <translation>Du hast</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 von %3</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Deine Karten</translation>
    </message>
    <message>
        <source>Your mission: %1</source>
        <translation>Dein Auftrag: %1</translation>
    </message>
    <message>
        <source>Lands in your colour are yours, and the number counts their armies. Hold every capital to win.</source>
        <translation>Gebiete in deiner Farbe gehören dir, die Zahl nennt ihre Armeen. Halte alle Hauptstädte, und du gewinnst.</translation>
    </message>
    <message>
        <source>Lands in your colour are yours, and the number counts their armies. Complete your secret mission to win.</source>
        <translation>Gebiete in deiner Farbe gehören dir, die Zahl nennt ihre Armeen. Erfülle deinen geheimen Auftrag, und du gewinnst.</translation>
    </message>
    <message>
        <source>Lands in your colour are yours, and the number counts their armies. Conquer the whole map to win.</source>
        <translation>Gebiete in deiner Farbe gehören dir, die Zahl nennt ihre Armeen. Erobere die ganze Karte, und du gewinnst.</translation>
    </message>
    <message>
        <source>The game ends after round %1 at the latest.</source>
        <translation>Das Spiel endet spätestens nach Runde %1.</translation>
    </message>
    <message>
        <source>Each turn begins with new armies. Click your lands to place them, best where you want to attack.</source>
        <translation>Jeder Zug beginnt mit neuen Armeen. Klicke auf deine Gebiete, um sie zu setzen, am besten dort, wo du angreifen willst.</translation>
    </message>
    <message>
        <source>To attack, click a land of yours with two or more armies, then a neighbour that is not yours. You do not have to attack.</source>
        <translation>Zum Angreifen klicke auf ein eigenes Gebiet mit mindestens zwei Armeen, dann auf ein fremdes daneben. Du musst nicht angreifen.</translation>
    </message>
    <message>
        <source>In a battle the highest dice are compared. The lower one loses an army, and the defender wins a tie. Beat the last army to take the land.</source>
        <translation>Im Kampf werden die höchsten Würfel verglichen. Der niedrigere verliert eine Armee, bei Gleichstand der Angreifer. Besiege die letzte Armee, und das Gebiet ist deins.</translation>
    </message>
    <message>
        <source>To end your turn, you may move armies once between connected lands of yours. One army always stays behind.</source>
        <translation>Zum Schluss darfst du einmal Armeen zwischen deinen verbundenen Gebieten verschieben. Eine Armee bleibt immer zurück.</translation>
    </message>
    <message>
        <source>These lands are one continent. Hold all of a continent, and you get extra armies in every turn.</source>
        <translation>Diese Gebiete sind ein Kontinent. Gehört dir ein ganzer Kontinent, bekommst du in jedem Zug mehr Armeen.</translation>
    </message>
    <message>
        <source>Take turns to put one army on an empty land. When none is empty, add armies to your own.</source>
        <translation>Setzt abwechselnd eine Armee auf ein freies Gebiet. Ist keins mehr frei, verstärkst du deine eigenen.</translation>
    </message>
    <message>
        <source>You get a card for each turn in which you take a land. These three make a set: trade them for more armies.</source>
        <translation>Für jeden Zug, in dem du ein Gebiet eroberst, gibt es eine Karte. Diese drei passen zusammen: Tausche sie gegen Armeen.</translation>
    </message>
</context>
</TS>
