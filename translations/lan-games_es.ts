<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AuthRoutes</name>
    <message>
        <source>This host asks for a passcode.</source>
        <translation>Este anfitrión pide un código de acceso.</translation>
    </message>
    <message>
        <source>The passcode is wrong.</source>
        <translation>El código de acceso es incorrecto.</translation>
    </message>
    <message>
        <source>The limit is %1 failed logins or passcodes a minute. Wait a minute.</source>
        <translation>El límite es de %1 inicios de sesión o códigos fallidos por minuto. Espera un minuto.</translation>
    </message>
</context>
<context>
    <name>AwayNews</name>
    <message>
        <source>More happened than is listed here.</source>
        <translation>Ha pasado más de lo que se ve aquí.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your cash: %1</source>
        <translation>Tu efectivo: %1</translation>
    </message>
</context>
<context>
    <name>Battleship</name>
    <message>
        <source>a fleet has 1 to %1 ships.</source>
        <translation>una flota tiene de 1 a %1 barcos.</translation>
    </message>
    <message>
        <source>another ship has the same id.</source>
        <translation>otro barco tiene el mismo id.</translation>
    </message>
    <message>
        <source>the ship is longer than the grid.</source>
        <translation>el barco es más largo que la cuadrícula.</translation>
    </message>
    <message>
        <source>the fleet does not fit on the grid.</source>
        <translation>la flota no cabe en la cuadrícula.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Change my fleet</source>
        <translation>Cambiar mi flota</translation>
    </message>
    <message>
        <source>Place a ship</source>
        <translation>Colocar un barco</translation>
    </message>
    <message>
        <source>Take a ship back</source>
        <translation>Retirar un barco</translation>
    </message>
    <message>
        <source>Place at random</source>
        <translation>Colocar al azar</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Batalla naval</translation>
    </message>
    <message>
        <source>Hide your fleet, then find and sink the other one.</source>
        <translation>Esconde tu flota; luego busca y hunde la rival.</translation>
    </message>
    <message>
        <source>The battle has begun, so the ships stay where they are.</source>
        <translation>La batalla ya empezó: los barcos se quedan donde están.</translation>
    </message>
    <message>
        <source>Nobody fires until both fleets are ready.</source>
        <translation>Nadie dispara hasta que ambas flotas estén listas.</translation>
    </message>
    <message>
        <source>You are already ready. Take that back to move a ship.</source>
        <translation>Ya confirmaste tu flota. Anúlalo para mover un barco.</translation>
    </message>
    <message>
        <source>You are not ready yet.</source>
        <translation>Tu flota aún no está lista.</translation>
    </message>
    <message>
        <source>The fleet has no such ship.</source>
        <translation>La flota no tiene ese barco.</translation>
    </message>
    <message>
        <source>That ship is not placed.</source>
        <translation>Ese barco no está colocado.</translation>
    </message>
    <message>
        <source>The whole ship must lie on the grid.</source>
        <translation>Todo el barco debe quedar en la cuadrícula.</translation>
    </message>
    <message>
        <source>Ships may touch, but not overlap.</source>
        <translation>Los barcos pueden tocarse, pero no superponerse.</translation>
    </message>
    <message>
        <source>Place all your ships first.</source>
        <translation>Coloca primero todos tus barcos.</translation>
    </message>
    <message>
        <source>That square is not on the grid.</source>
        <translation>Esa casilla no está en la cuadrícula.</translation>
    </message>
    <message>
        <source>You have already fired at that square.</source>
        <translation>Ya disparaste a esa casilla.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 tiene la flota lista.</translation>
    </message>
    <message>
        <source>%1 is moving ships again.</source>
        <translation>%1 vuelve a mover sus barcos.</translation>
    </message>
    <message>
        <source>%1 fires first.</source>
        <translation>%1 dispara primero.</translation>
    </message>
    <message>
        <source>%1 fired at %2: a miss.</source>
        <translation>%1 disparó a %2: agua.</translation>
    </message>
    <message>
        <source>%1 fired at %2: a hit!</source>
        <translation>%1 disparó a %2: ¡tocado!</translation>
    </message>
    <message>
        <source>%1 lost the %2.</source>
        <translation>%1 perdió un barco: %2.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Portaaviones</translation>
    </message>
    <message>
        <source>Battleship</source>
        <comment>the ship</comment>
        <translation>Acorazado</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Crucero</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Submarino</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Destructor</translation>
    </message>
    <message>
        <source>Frigate</source>
        <translation>Fragata</translation>
    </message>
    <message>
        <source>Patrol Boat</source>
        <translation>Patrullera</translation>
    </message>
    <message>
        <source>No ship that was left could lie on %1, while the chance of a hit on %2 was about %3.</source>
        <translation>En %1 no cabía ningún barco de los que quedaban, y en %2 la probabilidad de acertar rondaba el %3.</translation>
    </message>
    <message>
        <source>The chance of a hit was about %1 on %2, and only %3 on %4.</source>
        <translation>La probabilidad de acertar rondaba el %1 en %2, y solo el %3 en %4.</translation>
    </message>
</context>
<context>
    <name>BattleshipBoard</name>
    <message>
        <source>Your fleet</source>
        <translation>Tu flota</translation>
    </message>
    <message>
        <source>%1 is taking aim.</source>
        <translation>%1 está apuntando.</translation>
    </message>
    <message>
        <source>Your turn: fire at a square of the other sea.</source>
        <translation>Tu turno: dispara a una casilla del otro mar.</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Disparar a %1</translation>
    </message>
    <message>
        <source>The fleets are being placed.</source>
        <translation>Se están colocando las flotas.</translation>
    </message>
    <message>
        <source>Waiting for %1 to get ready.</source>
        <translation>Esperando a que %1 se prepare.</translation>
    </message>
    <message>
        <source>Change my fleet</source>
        <translation>Cambiar mi flota</translation>
    </message>
    <message>
        <source>%1: R or a right click turns it.</source>
        <translation>%1: gira con R o clic derecho.</translation>
    </message>
    <message>
        <source>Put it here</source>
        <translation>Poner aquí</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Place at random</source>
        <translation>Colocar al azar</translation>
    </message>
    <message>
        <source>Place the rest at random</source>
        <translation>Colocar el resto al azar</translation>
    </message>
    <message>
        <source>Drag a ship to move it, or click it to turn it.</source>
        <translation>Arrastra un barco para moverlo o haz clic para girarlo.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>There is no room to turn this ship.</source>
        <translation>No hay espacio para girar este barco.</translation>
    </message>
    <message>
        <source>That is outside your sea. Drop the ship on the grid.</source>
        <translation>Eso queda fuera de tu mar. Suelta el barco en la cuadrícula.</translation>
    </message>
    <message>
        <source>Another ship is in the way: %1. Ships may touch, but not overlap.</source>
        <translation>Otro barco estorba: %1. Los barcos pueden tocarse, pero no solaparse.</translation>
    </message>
    <message>
        <source>Drag your ships onto your sea. Click one there to turn it.</source>
        <translation>Arrastra tus barcos a tu mar. Allí, un clic los gira.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>held</source>
        <translation>en la mano</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>not fired at</source>
        <translation>sin disparar</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>tocado</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>hundido</translation>
    </message>
    <message>
        <source>not placed</source>
        <translation>sin colocar</translation>
    </message>
    <message>
        <source>hits %1 of %2</source>
        <translation>impactos: %1 de %2</translation>
    </message>
    <message>
        <source>Still to sink</source>
        <translation>Quedan por hundir</translation>
    </message>
    <message>
        <source>Your hits on ships afloat</source>
        <translation>Tus impactos en barcos a flote</translation>
    </message>
    <message>
        <source>This is your sea. Drag your ships onto it to hide them. The other player cannot see them.</source>
        <translation>Este es tu mar. Arrastra tus barcos hasta él para esconderlos. Tu rival no los ve.</translation>
    </message>
    <message>
        <source>Your ships are hidden. Once the battle begins they cannot move, so press Ready when you like their places.</source>
        <translation>Tus barcos están escondidos. En la batalla ya no se mueven, así que confirma cuando te guste su sitio.</translation>
    </message>
    <message>
        <source>The other fleet hides in this sea. Click a square to fire at it. Sink every ship to win.</source>
        <translation>La otra flota se esconde en este mar. Haz clic en una casilla para disparar. Hunde todos los barcos para ganar.</translation>
    </message>
    <message>
        <source>A miss: there is only water here. The mark stays, so you know where you have looked.</source>
        <translation>Agua: aquí no hay nada. La marca se queda para que sepas dónde has buscado.</translation>
    </message>
    <message>
        <source>A hit! Ships lie in a straight line, so try the squares above, below and beside it.</source>
        <translation>¡Tocado! Los barcos van en línea recta: prueba arriba, abajo y a los lados.</translation>
    </message>
    <message>
        <source>Sunk! A ship goes down when all its squares are hit. Now look for the next one.</source>
        <translation>¡Hundido! Un barco se hunde cuando aciertas todas sus casillas. Busca ahora el siguiente.</translation>
    </message>
    <message>
        <source>One of your ships was hit. If all your ships sink, you lose.</source>
        <translation>Han tocado uno de tus barcos. Si se hunden todos, pierdes.</translation>
    </message>
</context>
<context>
    <name>BattleshipHints</name>
    <message>
        <source>Place the %1 from %2 to %3.</source>
        <translation>Coloca tu %1 de %2 a %3.</translation>
    </message>
    <message>
        <source>Take the %1 back to the harbour.</source>
        <translation>Devuelve tu %1 al puerto.</translation>
    </message>
    <message>
        <source>Place your ships at random.</source>
        <translation>Coloca tus barcos al azar.</translation>
    </message>
    <message>
        <source>Go to battle with this fleet.</source>
        <translation>Ve a la batalla con esta flota.</translation>
    </message>
    <message>
        <source>Arrange your fleet anew.</source>
        <translation>Reorganiza tu flota.</translation>
    </message>
    <message>
        <source>Fire at %1.</source>
        <translation>Dispara a %1.</translation>
    </message>
</context>
<context>
    <name>BattleshipLook</name>
    <message>
        <source>Ship squares not yet hit</source>
        <translation>Casillas de barco intactas</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Oficial</translation>
    </message>
    <message>
        <source>Five ships on a sea of 10 by 10.</source>
        <translation>Cinco barcos en un mar de 10 por 10.</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escaramuza</translation>
    </message>
    <message>
        <source>Three ships on a sea of 7 by 7: over in a few minutes.</source>
        <translation>Tres barcos en un mar de 7 por 7: dura unos minutos.</translation>
    </message>
    <message>
        <source>Armada</source>
        <translation>Armada</translation>
    </message>
    <message>
        <source>Seven ships on a sea of 12 by 12.</source>
        <translation>Siete barcos en un mar de 12 por 12.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Primer disparo</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <translation>Por sorteo</translation>
    </message>
    <message>
        <source>First seat</source>
        <translation>Primer asiento</translation>
    </message>
    <message>
        <source>Turn a ship</source>
        <translation>Girar un barco</translation>
    </message>
    <message>
        <source>Send a ship back to the harbour</source>
        <translation>Devolver un barco al puerto</translation>
    </message>
    <message>
        <source>Let go of a ship</source>
        <translation>Soltar un barco</translation>
    </message>
    <message>
        <source>Shuffle the fleet</source>
        <translation>Colocar la flota al azar</translation>
    </message>
</context>
<context>
    <name>BattleshipPlates</name>
    <message>
        <source>Your harbour</source>
        <translation>Tu puerto</translation>
    </message>
    <message>
        <source>%1 of %2 afloat</source>
        <translation>%1 de %2 a flote</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Flota lista</translation>
    </message>
    <message>
        <source>%1 of %2 placed</source>
        <translation>%1 de %2 colocados</translation>
    </message>
    <message>
        <source>To turn a ship, click it on your sea, or press R or right-click while you hold it.</source>
        <translation>Para girar un barco, haz clic en él en tu mar, o usa R o el clic derecho mientras lo sostienes.</translation>
    </message>
</context>
<context>
    <name>BoardScene</name>
    <message>
        <source>Rejected</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>En quiebra</translation>
    </message>
    <message>
        <source>No rent</source>
        <translation>Sin alquiler</translation>
    </message>
</context>
<context>
    <name>BoardTexts</name>
    <message>
        <source>pawn</source>
        <translation>el peón</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>el caballo</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>el alfil</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>la torre</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>la dama</translation>
    </message>
    <message>
        <source>king</source>
        <translation>el rey</translation>
    </message>
    <message>
        <source>Move the pawn from %1 to %2, and make it a %3.</source>
        <translation>Mueve el peón de %1 a %2 y, al coronar, elige %3.</translation>
    </message>
    <message>
        <source>Castle: move the king from %1 to %2.</source>
        <translation>Enroca: mueve el rey de %1 a %2.</translation>
    </message>
    <message>
        <source>Move the %1 from %2 to %3.</source>
        <translation>Mueve %1 de %2 a %3.</translation>
    </message>
    <message>
        <source>White wins by checkmate</source>
        <translation>Ganan las blancas por mate</translation>
    </message>
    <message>
        <source>Black wins by checkmate</source>
        <translation>Ganan las negras por mate</translation>
    </message>
    <message>
        <source>Black resigned</source>
        <translation>Las negras se rinden</translation>
    </message>
    <message>
        <source>White resigned</source>
        <translation>Las blancas se rinden</translation>
    </message>
    <message>
        <source>White wins on time</source>
        <translation>Ganan las blancas por tiempo</translation>
    </message>
    <message>
        <source>Black wins on time</source>
        <translation>Ganan las negras por tiempo</translation>
    </message>
    <message>
        <source>Black left the game</source>
        <translation>Las negras dejaron la partida</translation>
    </message>
    <message>
        <source>White left the game</source>
        <translation>Las blancas dejaron la partida</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Rey ahogado</translation>
    </message>
    <message>
        <source>Draw by repetition</source>
        <translation>Tablas por repetición</translation>
    </message>
    <message>
        <source>Draw by the fifty-move rule</source>
        <translation>Tablas por las cincuenta jugadas</translation>
    </message>
    <message>
        <source>Neither side can mate</source>
        <translation>Nadie puede dar mate</translation>
    </message>
    <message>
        <source>Draw agreed</source>
        <translation>Tablas por acuerdo</translation>
    </message>
    <message>
        <source>Given up, but no mate is possible</source>
        <translation>Abandono, pero no hay mate posible</translation>
    </message>
    <message>
        <source>Time ran out, but no mate is possible</source>
        <translation>Tiempo agotado, pero sin mate posible</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>peón blanco</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>caballo blanco</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>alfil blanco</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>torre blanca</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>dama blanca</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>rey blanco</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>peón negro</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>caballo negro</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>alfil negro</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>torre negra</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>dama negra</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>rey negro</translation>
    </message>
</context>
<context>
    <name>BotTournament</name>
    <message>
        <source>%1 takes %2 players.</source>
        <translation>%1 es para %2 jugadores.</translation>
    </message>
    <message>
        <source>%1 takes %2 to %3 players.</source>
        <translation>%1 admite de %2 a %3 jugadores.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>CardPainter</name>
    <message>
        <source>Chance</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Community Chest</source>
        <translation>Caja de Comunidad</translation>
    </message>
    <message>
        <source>Rent, %1 owned</source>
        <translation>Alquiler con %1</translation>
    </message>
    <message>
        <source>%1× dice</source>
        <translation>%1× dados</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Alquiler</translation>
    </message>
    <message>
        <source>Whole group</source>
        <translation>Grupo entero</translation>
    </message>
    <message>
        <source>Hotel</source>
        <translation>Hotel</translation>
    </message>
    <message>
        <source>1 house</source>
        <translation>1 casa</translation>
    </message>
    <message numerus="yes">
        <source>%n houses</source>
        <translation>
            <numerusform>%n casa</numerusform>
            <numerusform>%n casas</numerusform>
        </translation>
    </message>
    <message>
        <source>A house costs</source>
        <translation>Cada casa</translation>
    </message>
    <message>
        <source>Mortgaged for</source>
        <translation>Hipotecada por</translation>
    </message>
    <message>
        <source>Mortgage value</source>
        <translation>Hipoteca</translation>
    </message>
    <message>
        <source>Price %1</source>
        <translation>Precio %1</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>There is no game &quot;%1&quot;. The games are: %2.</source>
        <translation>No existe el juego «%1». Los juegos son: %2.</translation>
    </message>
</context>
<context>
    <name>CenterPanel</name>
    <message>
        <source>See the offer</source>
        <translation>Ver la oferta</translation>
    </message>
    <message>
        <source>Go to the auction</source>
        <translation>Ir a la subasta</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Build and mortgage</source>
        <translation>Construir e hipotecar</translation>
    </message>
    <message>
        <source>Deeds</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Negociar</translation>
    </message>
    <message>
        <source>Back to decide</source>
        <translation>Volver y decidir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Withdraw offer</source>
        <translation>Retirar oferta</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banca</translation>
    </message>
    <message>
        <source>Houses %1 · Hotels %2</source>
        <translation>Casas %1 · Hoteles %2</translation>
    </message>
</context>
<context>
    <name>Checkers</name>
    <message>
        <source>Jump from %1 to %2</source>
        <translation>Saltar de %1 a %2</translation>
    </message>
    <message>
        <source>Move from %1 to %2</source>
        <translation>Mover de %1 a %2</translation>
    </message>
    <message>
        <source>Checkers</source>
        <translation>Damas</translation>
    </message>
    <message>
        <source>Jump your opponent&apos;s pieces, crown your own, and leave no move.</source>
        <translation>Salta las fichas rivales, corona las tuyas y no dejes salida.</translation>
    </message>
    <message>
        <source>Play is on the dark squares of the board.</source>
        <translation>Se juega en las casillas oscuras del tablero.</translation>
    </message>
    <message>
        <source>You have no piece on that square.</source>
        <translation>No tienes ficha en esa casilla.</translation>
    </message>
    <message>
        <source>The piece that jumped must jump again.</source>
        <translation>La ficha que saltó debe volver a saltar.</translation>
    </message>
    <message>
        <source>You must capture when you can.</source>
        <translation>Si puedes capturar, debes hacerlo.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>Esa casilla está ocupada.</translation>
    </message>
    <message>
        <source>Only a king may go backward.</source>
        <translation>Solo una dama puede retroceder.</translation>
    </message>
    <message>
        <source>A piece goes one square diagonally, or jumps an opponent.</source>
        <translation>Una ficha avanza una casilla en diagonal o salta una rival.</translation>
    </message>
    <message>
        <source>A position needs the side to move and both sides&apos; squares, as in B:W21-32:B1-12.</source>
        <translation>Una posición necesita el bando que mueve y las casillas de ambos, como en B:W21-32:B1-12.</translation>
    </message>
    <message>
        <source>The position names a square that is not from 1 to 32.</source>
        <translation>La posición indica una casilla que no está entre 1 y 32.</translation>
    </message>
    <message>
        <source>The position has two pieces on one square.</source>
        <translation>La posición tiene dos fichas en una casilla.</translation>
    </message>
    <message>
        <source>The position gives a side more than twelve pieces.</source>
        <translation>La posición da más de doce fichas a un bando.</translation>
    </message>
    <message>
        <source>The position has no pieces.</source>
        <translation>La posición no tiene fichas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>«%1» no es una jugada.</translation>
    </message>
    <message>
        <source>The move %1 is illegal: the squares go from 1 to 32.</source>
        <translation>La jugada %1 es ilegal: las casillas van de 1 a 32.</translation>
    </message>
    <message>
        <source>The move %1 is illegal: the game is over.</source>
        <translation>La jugada %1 es ilegal: la partida terminó.</translation>
    </message>
    <message>
        <source>The move %1 is illegal: a capture must be made.</source>
        <translation>La jugada %1 es ilegal: hay que capturar.</translation>
    </message>
    <message>
        <source>The move %1 is illegal: the piece must jump again.</source>
        <translation>La jugada %1 es ilegal: la ficha debe volver a saltar.</translation>
    </message>
    <message>
        <source>The move %1 is illegal.</source>
        <translation>La jugada %1 es ilegal.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: later moves do not tell which route it took.</source>
        <translation>La jugada %1 es ambigua: las siguientes no aclaran qué ruta tomó.</translation>
    </message>
    <message>
        <source>The last piece is captured.</source>
        <translation>Cayó la última ficha.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>No quedan jugadas.</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>La misma posición se dio tres veces.</translation>
    </message>
    <message>
        <source>Forty moves each passed without a capture or a man&apos;s move.</source>
        <translation>Cuarenta jugadas por bando sin capturar ni mover un peón.</translation>
    </message>
    <message>
        <source>Both players agreed.</source>
        <translation>De mutuo acuerdo.</translation>
    </message>
    <message>
        <source>%1 jumped from %2 to %3.</source>
        <translation>%1 saltó de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3.</source>
        <translation>%1 movió de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 has a king on %2.</source>
        <translation>%1 tiene una dama en %2.</translation>
    </message>
    <message>
        <source>The capture by %1 stopped on %2.</source>
        <translation>La captura de %1 se detuvo en %2.</translation>
    </message>
</context>
<context>
    <name>CheckersBoard</name>
    <message>
        <source>%1 must capture.</source>
        <translation>%1 debe capturar.</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>Mueve %1.</translation>
    </message>
    <message>
        <source>Jump again with the same piece.</source>
        <translation>Vuelve a saltar con la misma ficha.</translation>
    </message>
    <message>
        <source>Your turn: you must capture.</source>
        <translation>Tu turno: debes capturar.</translation>
    </message>
    <message>
        <source>Your turn: move a piece.</source>
        <translation>Tu turno: mueve una ficha.</translation>
    </message>
    <message>
        <source>Moves left until the forty-move draw: %1.</source>
        <translation>Jugadas hasta las tablas por la regla de las cuarenta: %1.</translation>
    </message>
    <message>
        <source>That piece cannot move.</source>
        <translation>Esa ficha no puede moverse.</translation>
    </message>
    <message>
        <source>Every piece is captured</source>
        <translation>Todas las fichas capturadas</translation>
    </message>
    <message>
        <source>No move is left</source>
        <translation>No quedan jugadas</translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Por abandono</translation>
    </message>
    <message>
        <source>By repetition</source>
        <translation>Por repetición</translation>
    </message>
    <message>
        <source>By the forty-move rule</source>
        <translation>Por las cuarenta jugadas</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Por acuerdo</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>1 piece</source>
        <translation>1 ficha</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n crowned</source>
        <translation>
            <numerusform>%1, %n dama</numerusform>
            <numerusform>%1, %n damas</numerusform>
        </translation>
    </message>
    <message>
        <source>Jump from %1 to %2.</source>
        <translation>Salta de %1 a %2.</translation>
    </message>
    <message>
        <source>Move from %1 to %2.</source>
        <translation>Mueve de %1 a %2.</translation>
    </message>
    <message>
        <source>, then to </source>
        <translation>, luego a </translation>
    </message>
    <message>
        <source>Light square beside %1.</source>
        <translation>Casilla clara junto a %1.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>your king</source>
        <translation>tu dama</translation>
    </message>
    <message>
        <source>your man</source>
        <translation>tu ficha</translation>
    </message>
    <message>
        <source>king of %1</source>
        <translation>dama de %1</translation>
    </message>
    <message>
        <source>man of %1</source>
        <translation>ficha de %1</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>en la mano</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>Casilla %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Your men</source>
        <translation>Tus fichas</translation>
    </message>
    <message>
        <source>Your kings</source>
        <translation>Tus damas</translation>
    </message>
    <message>
        <source>Opposing men</source>
        <translation>Fichas rivales</translation>
    </message>
    <message>
        <source>Opposing kings</source>
        <translation>Damas rivales</translation>
    </message>
    <message>
        <source>Must capture</source>
        <translation>Deben capturar</translation>
    </message>
    <message>
        <source>These are the other player&apos;s pieces. You win when they are all taken, or none of them can move.</source>
        <translation>Estas son las fichas de tu rival. Ganas si las capturas todas o si ninguna puede moverse.</translation>
    </message>
    <message>
        <source>A piece moves one dark square forward, on a slant. Click it, then click where it should go.</source>
        <translation>Una ficha avanza una casilla oscura en diagonal. Haz clic en ella y luego en su destino.</translation>
    </message>
    <message>
        <source>Jump over the other player&apos;s piece to take it. When you can jump, you must.</source>
        <translation>Salta sobre una ficha rival para capturarla. Si puedes saltar, tienes que hacerlo.</translation>
    </message>
    <message>
        <source>The same piece can jump again, so your turn goes on. Keep jumping!</source>
        <translation>La misma ficha puede saltar otra vez, así que tu turno sigue. ¡Sigue saltando!</translation>
    </message>
    <message>
        <source>A piece that reaches the far row gets a crown and becomes a king.</source>
        <translation>La ficha que llega a la última fila recibe una corona y se hace dama.</translation>
    </message>
    <message>
        <source>This is your king. It can move and jump backwards as well as forwards.</source>
        <translation>Esta es tu dama. Puede moverse y saltar hacia delante y hacia atrás.</translation>
    </message>
</context>
<context>
    <name>CheckersExplanation</name>
    <message>
        <source>This lets %1 force a win, beginning with %2.</source>
        <translation>Esto permite a %1 forzar la victoria, empezando por %2.</translation>
    </message>
    <message>
        <source>With best play, %1 would have won the game.</source>
        <translation>Con el mejor juego, %1 habría ganado la partida.</translation>
    </message>
    <message>
        <source>This misses %1, which wins a piece.</source>
        <translation>Esto deja pasar %1, que gana una ficha.</translation>
    </message>
    <message>
        <source>This misses %1, which wins %2 pieces.</source>
        <translation>Esto deja pasar %1, que gana %2 fichas.</translation>
    </message>
    <message>
        <source>This lets %1 get a king, beginning with %2.</source>
        <translation>Esto permite a %1 hacer dama, empezando por %2.</translation>
    </message>
    <message>
        <source>%1 would have kept the advantage.</source>
        <translation>%1 habría mantenido la ventaja.</translation>
    </message>
    <message>
        <source>%1 would have held the position.</source>
        <translation>%1 habría sostenido la posición.</translation>
    </message>
    <message>
        <source>%1 would have given better chances.</source>
        <translation>%1 habría dado más posibilidades.</translation>
    </message>
    <message>
        <source>This loses a piece after %1.</source>
        <translation>Esto pierde una ficha tras %1.</translation>
    </message>
    <message>
        <source>This loses %1 pieces after %2.</source>
        <translation>Esto pierde %1 fichas tras %2.</translation>
    </message>
    <message>
        <source>This gives up two pieces for one after %1.</source>
        <translation>Esto entrega dos fichas por una tras %1.</translation>
    </message>
    <message>
        <source>This gives up %1 pieces for %2 after %3.</source>
        <translation>Esto entrega %1 fichas por %2 tras %3.</translation>
    </message>
</context>
<context>
    <name>CheckersLook</name>
    <message>
        <source>Pieces, with a king as one and a half</source>
        <translation>Fichas; una dama vale una y media</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Oficial</translation>
    </message>
    <message>
        <source>English draughts: twelve men each, and capturing is a must.</source>
        <translation>Damas inglesas: doce fichas por bando y captura obligatoria.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Eight men each, for a shorter game.</source>
        <translation>Ocho fichas por bando, para una partida más corta.</translation>
    </message>
</context>
<context>
    <name>Chess</name>
    <message>
        <source>Chess</source>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>The royal game, with clocks if you like. Trap the other king.</source>
        <translation>El juego de reyes, con reloj si quieres. Acorrala al rey rival.</translation>
    </message>
    <message>
        <source>The variant &quot;%1&quot; is not ordinary chess.</source>
        <translation>La variante «%1» no es ajedrez normal.</translation>
    </message>
    <message>
        <source>a square is a1 to h8, such as e2.</source>
        <translation>las casillas van de a1 a h8, como e2.</translation>
    </message>
    <message>
        <source>A move needs &quot;from&quot; and &quot;to&quot;, or &quot;san&quot;.</source>
        <translation>Una jugada necesita &quot;from&quot; y &quot;to&quot;, o &quot;san&quot;.</translation>
    </message>
    <message>
        <source>That is not a move in algebraic notation.</source>
        <translation>Eso no es una jugada en notación algebraica.</translation>
    </message>
    <message>
        <source>More than one move fits. Name the piece&apos;s square too.</source>
        <translation>Encaja más de una jugada. Indica también la casilla de la pieza.</translation>
    </message>
    <message>
        <source>You have no piece on that square.</source>
        <translation>No tienes pieza en esa casilla.</translation>
    </message>
    <message>
        <source>That move is not legal.</source>
        <translation>Esa jugada no es legal.</translation>
    </message>
    <message>
        <source>That move is not legal: your king is in check.</source>
        <translation>Esa jugada no es legal: tu rey está en jaque.</translation>
    </message>
    <message>
        <source>The pawn must become a queen, rook, bishop or knight.</source>
        <translation>El peón debe convertirse en dama, torre, alfil o caballo.</translation>
    </message>
    <message>
        <source>A FEN starts with eight ranks of eight squares, in the letters PNBRQK.</source>
        <translation>Un FEN empieza con ocho filas de ocho casillas, con las letras PNBRQK.</translation>
    </message>
    <message>
        <source>The side to move must be w or b.</source>
        <translation>El bando que mueve debe ser w o b.</translation>
    </message>
    <message>
        <source>The en passant square must be - or one that a pawn has just passed.</source>
        <translation>La casilla al paso debe ser - o una que un peón acabe de cruzar.</translation>
    </message>
    <message>
        <source>A FEN ends with two whole numbers.</source>
        <translation>Un FEN termina con dos números enteros.</translation>
    </message>
    <message>
        <source>Each side needs exactly one king.</source>
        <translation>Cada bando necesita exactamente un rey.</translation>
    </message>
    <message>
        <source>A pawn stands on the first or last rank.</source>
        <translation>Hay un peón en la primera o la última fila.</translation>
    </message>
    <message>
        <source>A side has more pieces than a game can give it.</source>
        <translation>Un bando tiene más piezas de las posibles en una partida.</translation>
    </message>
    <message>
        <source>A king is in a check that no legal move leads to.</source>
        <translation>Un rey está en un jaque al que no lleva ninguna jugada legal.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>«%1» no es una jugada.</translation>
    </message>
    <message>
        <source>%1 is illegal in this position.</source>
        <translation>%1 es ilegal en esta posición.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: more than one move fits.</source>
        <translation>%1 es ambigua: encaja más de una jugada.</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Jaque mate.</translation>
    </message>
    <message>
        <source>Resignation.</source>
        <translation>Abandono.</translation>
    </message>
    <message>
        <source>The flag has fallen.</source>
        <translation>Se agotó el tiempo.</translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation>Rey ahogado.</translation>
    </message>
    <message>
        <source>The same position for the third time.</source>
        <translation>La misma posición por tercera vez.</translation>
    </message>
    <message>
        <source>Fifty moves without a capture or a pawn&apos;s move.</source>
        <translation>Cincuenta jugadas sin capturar ni mover un peón.</translation>
    </message>
    <message>
        <source>Neither side can mate.</source>
        <translation>Ningún bando puede dar mate.</translation>
    </message>
    <message>
        <source>Both have agreed.</source>
        <translation>De mutuo acuerdo.</translation>
    </message>
    <message>
        <source>The flag has fallen, but the other side cannot mate.</source>
        <translation>Se agotó el tiempo, pero el otro bando no puede dar mate.</translation>
    </message>
    <message>
        <source>A player has left for good.</source>
        <translation>Alguien se fue definitivamente.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 jugó %2.</translation>
    </message>
    <message>
        <source>moves of Chess960 need a FEN.</source>
        <translation>las jugadas de Ajedrez 960 necesitan un FEN.</translation>
    </message>
    <message>
        <source>The castling rights must be -, or name rooks that can castle, by KQkq or by their files.</source>
        <translation>Los derechos de enroque deben ser -, o nombrar torres que puedan enrocar, con KQkq o con sus columnas.</translation>
    </message>
    <message>
        <source>Castling rights that the position cannot have are dropped.</source>
        <translation>Se descartan los derechos de enroque imposibles en la posición.</translation>
    </message>
    <message>
        <source>An en passant square that no pawn has just passed is dropped.</source>
        <translation>Se descarta una casilla de captura al paso que ningún peón acaba de cruzar.</translation>
    </message>
    <message>
        <source>One side has given up, but the other cannot mate.</source>
        <translation>Un bando ha abandonado, pero el otro no puede dar mate.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: R is a rook in English and a king in French and Spanish, and both are legal. Add the tag [Language &quot;en&quot;], &quot;fr&quot; or &quot;es&quot;.</source>
        <translation>%1 es ambiguo: R es una torre en inglés y un rey en francés y español, y ambas jugadas son legales. Añade la etiqueta [Language &quot;en&quot;], &quot;fr&quot; o &quot;es&quot;.</translation>
    </message>
</context>
<context>
    <name>ChessBoard</name>
    <message>
        <source>Choose what your pawn becomes.</source>
        <translation>Elige en qué se convierte tu peón.</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>Coronar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Your move: you are in check.</source>
        <translation>Te toca: estás en jaque.</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>%1 to move. Your premove follows; Esc cancels it.</source>
        <translation>Mueve %1. Luego va tu jugada anticipada; Esc la cancela.</translation>
    </message>
    <message>
        <source>%1 is in check.</source>
        <translation>%1 está en jaque.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Mueve %1.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>%1, material +%2</source>
        <translation>%1, material +%2</translation>
    </message>
    <message>
        <source>The clocks start when both have moved.</source>
        <translation>Los relojes arrancan cuando ambos hayan movido.</translation>
    </message>
    <message>
        <source>%1 to move. Your %2 premoves follow; Esc cancels them.</source>
        <translation>Mueve %1. Luego van tus %2 jugadas anticipadas; Esc las cancela.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>en la mano</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>You play White.</source>
        <translation>Juegas con las blancas.</translation>
    </message>
    <message>
        <source>You play Black.</source>
        <translation>Juegas con las negras.</translation>
    </message>
    <message>
        <source>Your pieces</source>
        <translation>Tus piezas</translation>
    </message>
    <message>
        <source>Opposing pieces</source>
        <translation>Piezas rivales</translation>
    </message>
    <message>
        <source>Your clock</source>
        <translation>Tu reloj</translation>
    </message>
    <message>
        <source>This is the other king. Attack it so that it cannot escape: that is checkmate, and you win. A king moves one square in any direction.</source>
        <translation>Este es el rey rival. Atácalo sin que pueda escapar: es jaque mate, y ganas. El rey se mueve una casilla en cualquier dirección.</translation>
    </message>
    <message>
        <source>Check! Your king is attacked. Move it away, put a piece in between, or take the attacker.</source>
        <translation>¡Jaque! Atacan a tu rey. Apártalo, pon una pieza en medio o captura al atacante.</translation>
    </message>
    <message>
        <source>Click a piece to see where it can go. A pawn walks one square forward, or two from its start. It takes on a slant.</source>
        <translation>Haz clic en una pieza para ver adónde puede ir. El peón avanza una casilla, o dos desde su inicio. Captura en diagonal.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far row becomes another piece. The queen is the strongest.</source>
        <translation>El peón que llega a la última fila se convierte en otra pieza. La dama es la más fuerte.</translation>
    </message>
    <message>
        <source>You can take a piece: move yours to its square. First look whether yours can be taken back.</source>
        <translation>Puedes capturar una pieza: lleva la tuya a su casilla. Mira antes si luego pueden capturar la tuya.</translation>
    </message>
    <message>
        <source>You can castle: your king and a rook move in one turn, to shelter the king. Move the king to the other ring.</source>
        <translation>Puedes enrocar: el rey y una torre se mueven a la vez para proteger al rey. Lleva el rey al otro círculo.</translation>
    </message>
    <message>
        <source>A bishop slides on a slant, a rook slides straight, and the queen does both. They cannot jump over pieces.</source>
        <translation>El alfil va en diagonal, la torre en línea recta y la dama hace las dos cosas. No pueden saltar piezas.</translation>
    </message>
    <message>
        <source>The knight moves in an L: two squares one way and one to the side. It may jump over pieces.</source>
        <translation>El caballo se mueve en L: dos casillas en un sentido y una hacia el lado. Puede saltar piezas.</translation>
    </message>
</context>
<context>
    <name>ChessExplanation</name>
    <message>
        <source>This is stalemate, and %1 would have played on for a win.</source>
        <translation>Esto ahoga al rey, y %1 habría seguido jugando a ganar.</translation>
    </message>
    <message>
        <source>This misses checkmate with %1.</source>
        <translation>Esto deja pasar el mate con %1.</translation>
    </message>
    <message>
        <source>This misses mate in %1, beginning with %2.</source>
        <translation>Esto deja pasar un mate en %1, que empieza por %2.</translation>
    </message>
    <message>
        <source>This draws the game, and %1 would have played on for a win.</source>
        <translation>Esto hace tablas, y %1 habría seguido jugando a ganar.</translation>
    </message>
    <message>
        <source>%1 would have kept the advantage.</source>
        <translation>%1 habría mantenido la ventaja.</translation>
    </message>
    <message>
        <source>%1 would have held the position.</source>
        <translation>%1 habría sostenido la posición.</translation>
    </message>
    <message>
        <source>%1 would have given better chances.</source>
        <translation>%1 habría dado más posibilidades.</translation>
    </message>
    <message>
        <source>This allows checkmate with %1.</source>
        <translation>Esto permite el mate con %1.</translation>
    </message>
    <message>
        <source>This allows mate in %1, beginning with %2.</source>
        <translation>Esto permite un mate en %1, que empieza por %2.</translation>
    </message>
    <message>
        <source>This allows the fork %1, which wins material.</source>
        <translation>Esto permite el ataque doble %1, que gana material.</translation>
    </message>
    <message>
        <source>This loses a pawn after %1.</source>
        <translation>Esto pierde un peón tras %1.</translation>
    </message>
    <message>
        <source>This loses material after %1.</source>
        <translation>Esto pierde material tras %1.</translation>
    </message>
    <message>
        <source>This misses the fork %1, which wins material.</source>
        <translation>Esto deja pasar el ataque doble %1, que gana material.</translation>
    </message>
    <message>
        <source>This misses %1, which wins material.</source>
        <translation>Esto deja pasar %1, que gana material.</translation>
    </message>
    <message>
        <source>This loses the pawn on %1 to %2.</source>
        <translation>Esto pierde el peón de %1 por %2.</translation>
    </message>
    <message>
        <source>This loses the knight on %1 to %2.</source>
        <translation>Esto pierde el caballo de %1 por %2.</translation>
    </message>
    <message>
        <source>This loses the bishop on %1 to %2.</source>
        <translation>Esto pierde el alfil de %1 por %2.</translation>
    </message>
    <message>
        <source>This loses the rook on %1 to %2.</source>
        <translation>Esto pierde la torre de %1 por %2.</translation>
    </message>
    <message>
        <source>This loses the queen on %1 to %2.</source>
        <translation>Esto pierde la dama de %1 por %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the pawn on %2.</source>
        <translation>Esto deja pasar %1, que gana el peón de %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the knight on %2.</source>
        <translation>Esto deja pasar %1, que gana el caballo de %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the bishop on %2.</source>
        <translation>Esto deja pasar %1, que gana el alfil de %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the rook on %2.</source>
        <translation>Esto deja pasar %1, que gana la torre de %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the queen on %2.</source>
        <translation>Esto deja pasar %1, que gana la dama de %2.</translation>
    </message>
</context>
<context>
    <name>ChessHandler</name>
    <message>
        <source>A message must be a string.</source>
        <translation>Un mensaje debe ser una cadena.</translation>
    </message>
</context>
<context>
    <name>ChessLook</name>
    <message>
        <source>Material, in pawns</source>
        <translation>Material, en peones</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Oficial</translation>
    </message>
    <message>
        <source>The Laws of Chess, without a clock.</source>
        <translation>Las Leyes del Ajedrez, sin reloj.</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>15 minutes each, and 10 seconds more for every move.</source>
        <translation>15 minutos por bando, más 10 segundos por jugada.</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>3 minutes each, and 2 seconds more for every move.</source>
        <translation>3 minutos por bando, más 2 segundos por jugada.</translation>
    </message>
    <message>
        <source>Promote to a queen, rook, bishop or knight</source>
        <translation>Coronar dama, torre, alfil o caballo</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Ajedrez 960</translation>
    </message>
    <message>
        <source>The pieces behind the pawns are shuffled. To castle, put the king on its rook.</source>
        <translation>Las piezas tras los peones se barajan. Para enrocar, pon el rey sobre su torre.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
</context>
<context>
    <name>ChessRooms</name>
    <message>
        <source>That table is not for Chess.</source>
        <translation>Esa mesa no es de ajedrez.</translation>
    </message>
    <message>
        <source>The room has had its two players.</source>
        <translation>La sala ya tuvo sus dos jugadores.</translation>
    </message>
    <message>
        <source>&quot;roomId&quot; must be a UUID.</source>
        <translation>&quot;roomId&quot; debe ser un UUID.</translation>
    </message>
</context>
<context>
    <name>ChoicePanel</name>
    <message>
        <source>Too expensive</source>
        <translation>Muy cara</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Elegir %1</translation>
    </message>
    <message>
        <source>Choose a career.</source>
        <translation>Elige profesión.</translation>
    </message>
    <message>
        <source>%1 is choosing a career.</source>
        <translation>%1 está eligiendo profesión.</translation>
    </message>
    <message>
        <source>Choose a salary.</source>
        <translation>Elige sueldo.</translation>
    </message>
    <message>
        <source>%1 is choosing a salary.</source>
        <translation>%1 está eligiendo sueldo.</translation>
    </message>
    <message>
        <source>Choose a house.</source>
        <translation>Elige casa.</translation>
    </message>
    <message>
        <source>%1 is choosing a house.</source>
        <translation>%1 está eligiendo casa.</translation>
    </message>
    <message>
        <source>Where will you retire? Choose a signpost.</source>
        <translation>¿Dónde te jubilas? Elige un letrero.</translation>
    </message>
    <message>
        <source>%1 is choosing where to retire.</source>
        <translation>%1 está eligiendo dónde jubilarse.</translation>
    </message>
    <message>
        <source>Which way? Choose a signpost.</source>
        <translation>¿Por dónde? Elige un letrero.</translation>
    </message>
    <message>
        <source>%1 is choosing a road.</source>
        <translation>%1 está eligiendo camino.</translation>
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
        <translation>Un archivo PGN o PDN.</translation>
    </message>
    <message>
        <source>%1% read</source>
        <translation>%1&#xa0;% leído</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>No se pudo escribir la salida: %1</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Muestra JSON.</translation>
    </message>
    <message>
        <source>How long to listen for answers.</source>
        <translation>Cuánto tiempo esperar respuestas.</translation>
    </message>
    <message>
        <source>This host has no account &quot;%1&quot;.</source>
        <translation>Este anfitrión no tiene la cuenta «%1».</translation>
    </message>
    <message>
        <source>A saved game.</source>
        <translation>Una partida guardada.</translation>
    </message>
    <message>
        <source>Where games are kept.</source>
        <translation>Dónde se guardan las partidas.</translation>
    </message>
    <message>
        <source>The account that becomes the table&apos;s host.</source>
        <translation>La cuenta que será anfitriona de la mesa.</translation>
    </message>
    <message>
        <source>Hosts games without a window.</source>
        <translation>Aloja partidas sin ventana.</translation>
    </message>
    <message>
        <source>Lists the hosts on the LAN.</source>
        <translation>Lista los anfitriones de la red local.</translation>
    </message>
    <message>
        <source>Lets bots play each other.</source>
        <translation>Enfrenta a bots entre sí.</translation>
    </message>
    <message>
        <source>Counts the lines of play from a position.</source>
        <translation>Cuenta las variantes desde una posición.</translation>
    </message>
    <message>
        <source>Gives Connect Four positions&apos; exact scores.</source>
        <translation>Da el valor exacto de posiciones de Conecta 4.</translation>
    </message>
    <message>
        <source>Prints PGN or PDN in clean export form.</source>
        <translation>Muestra PGN o PDN en formato limpio de exportación.</translation>
    </message>
    <message>
        <source>Adds a saved game to those of serve.</source>
        <translation>Añade una partida guardada a las de serve.</translation>
    </message>
    <message>
        <source>Runs the Chess bot as a UCI engine.</source>
        <translation>Ejecuta el bot de ajedrez como motor UCI.</translation>
    </message>
    <message>
        <source>Usage: lan-games-cli COMMAND [options]</source>
        <translation>Uso: lan-games-cli COMANDO [opciones]</translation>
    </message>
    <message>
        <source>Each command has --help.</source>
        <translation>Cada comando tiene --help.</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;.</source>
        <translation>Comando desconocido: «%1».</translation>
    </message>
    <message>
        <source>--engine and --elo need an engine among the --players.</source>
        <translation>--engine y --elo necesitan un motor (engine) en --players.</translation>
    </message>
    <message>
        <source>A game&apos;s key, such as connect-four.</source>
        <translation>La clave de un juego, como connect-four.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Cuántas partidas jugar.</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>La misma semilla da las mismas partidas.</translation>
    </message>
    <message>
        <source>Stops a game as unfinished.</source>
        <translation>Detiene una partida y la deja sin terminar.</translation>
    </message>
    <message>
        <source>The engine&apos;s program, instead of one that is found.</source>
        <translation>El programa del motor, en vez del que se encuentre.</translation>
    </message>
    <message>
        <source>The engine&apos;s strength.</source>
        <translation>La fuerza del motor.</translation>
    </message>
    <message>
        <source>--players is missing, such as --players hard,easy.</source>
        <translation>Falta --players, por ejemplo --players hard,easy.</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Partida %1 de %2</translation>
    </message>
    <message>
        <source>chess or checkers.</source>
        <translation>chess o checkers.</translation>
    </message>
    <message>
        <source>How many turns deep to count.</source>
        <translation>Cuántos turnos de profundidad contar.</translation>
    </message>
    <message>
        <source>Starts from this position.</source>
        <translation>Parte de esta posición.</translation>
    </message>
    <message>
        <source>%1 has no perft.</source>
        <translation>%1 no tiene perft.</translation>
    </message>
    <message>
        <source>DEPTH must be a whole number from 0 to %1.</source>
        <translation>DEPTH debe ser un número entero de 0 a %1.</translation>
    </message>
    <message>
        <source>The address to listen on, instead of all.</source>
        <translation>La dirección en la que escuchar, en vez de todas.</translation>
    </message>
    <message>
        <source>The TCP port; 0 takes any. Without it: 3000, or the next that is free.</source>
        <translation>El puerto TCP; con 0, cualquiera. Si se omite: 3000 o el siguiente libre.</translation>
    </message>
    <message>
        <source>The name that seekers see.</source>
        <translation>El nombre que ven quienes buscan.</translation>
    </message>
    <message>
        <source>The pause before a bot&apos;s action.</source>
        <translation>La pausa antes de la acción de un bot.</translation>
    </message>
    <message>
        <source>How long to wait for a player who is away.</source>
        <translation>Cuánto esperar a un jugador ausente.</translation>
    </message>
    <message>
        <source>Messages a second per connection; 0 lifts every rate limit.</source>
        <translation>Mensajes por segundo y conexión; 0 quita todo límite de frecuencia.</translation>
    </message>
    <message>
        <source>Lets pages from this web origin use the host. May be repeated.</source>
        <translation>Permite usar el anfitrión a las páginas de este origen web. Se puede repetir.</translation>
    </message>
    <message>
        <source>Asks new players for this passcode.</source>
        <translation>Pide este código de acceso a los jugadores nuevos.</translation>
    </message>
    <message>
        <source>--listen must be an IP address, not &quot;%1&quot;.</source>
        <translation>--listen debe ser una dirección IP, no «%1».</translation>
    </message>
    <message>
        <source>Move %1 is no column from 1 to 7.</source>
        <translation>La jugada %1 no es una columna de 1 a 7.</translation>
    </message>
    <message>
        <source>Move %1 is in a full column.</source>
        <translation>La jugada %1 cae en una columna llena.</translation>
    </message>
    <message>
        <source>Move %1 ends the game.</source>
        <translation>La jugada %1 termina la partida.</translation>
    </message>
    <message>
        <source>Only connect-four can be solved.</source>
        <translation>Solo se puede resolver connect-four.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Leave out comments, variations and marks.</source>
        <translation>Omitir comentarios, variantes y signos de valoración.</translation>
    </message>
    <message>
        <source>--settings must be a JSON object, such as {&quot;maxRounds&quot;: 20}.</source>
        <translation>--settings debe ser un objeto JSON, como {&quot;maxRounds&quot;: 20}.</translation>
    </message>
    <message>
        <source>House rules, as a table&apos;s settings.</source>
        <translation>Reglas de la casa, como los ajustes de una mesa.</translation>
    </message>
    <message>
        <source>Judges the decisions in a file&apos;s games.</source>
        <translation>Evalúa las decisiones de las partidas de un archivo.</translation>
    </message>
    <message>
        <source>One for each seat, between commas: random, easy, medium, hard, 1 to 10, or engine.</source>
        <translation>Uno por asiento, separados por comas: random, easy, medium, hard, de 1 a 10, o engine.</translation>
    </message>
    <message>
        <source>A player is random, easy, medium, hard, 1 to 10, or engine, not &quot;%1&quot;.</source>
        <translation>Un jugador es random, easy, medium, hard, de 1 a 10, o engine, no «%1».</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Partida %1: %2</translation>
    </message>
    <message>
        <source>Game %1: %2% reviewed</source>
        <translation>Partida %1: %2 % analizado</translation>
    </message>
    <message>
        <source>PGN, PDN or a saved game.</source>
        <translation>PGN, PDN o una partida guardada.</translation>
    </message>
    <message>
        <source>A UCI engine that judges Chess.</source>
        <translation>Un motor UCI que evalúa el ajedrez.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Shows this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1 Por defecto: %2.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Argumento inesperado: «%1».</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 debe ser un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>--%1 must be from 0 to %2 seconds, not &quot;%3&quot;.</source>
        <translation>--%1 debe ser de 0 a %2 segundos, no «%3».</translation>
    </message>
    <message>
        <source>See lan-games-cli %1 --help.</source>
        <translation>Consulta lan-games-cli %1 --help.</translation>
    </message>
</context>
<context>
    <name>CommonMessages</name>
    <message>
        <source>It is not your turn.</source>
        <translation>No es tu turno.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>Unknown action &quot;%1&quot;.</source>
        <translation>Acción desconocida: «%1».</translation>
    </message>
    <message>
        <source>Only the host skips a turn, when a player is away.</source>
        <translation>Solo el anfitrión salta un turno, cuando alguien está ausente.</translation>
    </message>
    <message>
        <source>The game&apos;s state is impossible.</source>
        <translation>El estado de la partida es imposible.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not work: %2</source>
        <translation>&quot;%1&quot; no sirve: %2</translation>
    </message>
    <message>
        <source>it needs 1 to %1 characters, on one line.</source>
        <translation>necesita de 1 a %1 caracteres, en una línea.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 se rindió.</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>Hay empate.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>¡%1 comparten la victoria!</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value that is impossible in this position.</source>
        <translation>&quot;%1&quot; tiene un valor imposible en esta posición.</translation>
    </message>
</context>
<context>
    <name>ConnectFour</name>
    <message>
        <source>Connect Four</source>
        <translation>Conecta 4</translation>
    </message>
    <message>
        <source>Drop discs into the frame and be the first to line up four.</source>
        <translation>Suelta fichas en el tablero y alinea cuatro antes que tu rival.</translation>
    </message>
    <message>
        <source>so long a line does not fit on the board.</source>
        <translation>una línea tan larga no cabe en el tablero.</translation>
    </message>
    <message>
        <source>That column is not on the board.</source>
        <translation>Esa columna no está en el tablero.</translation>
    </message>
    <message>
        <source>That column is full.</source>
        <translation>Esa columna está llena.</translation>
    </message>
    <message>
        <source>%1 dropped a disc in column %2.</source>
        <translation>%1 soltó una ficha en la columna %2.</translation>
    </message>
    <message>
        <source>Drop in column %1</source>
        <translation>Soltar en columna %1</translation>
    </message>
</context>
<context>
    <name>ConnectFourBoard</name>
    <message>
        <source>%1 is choosing a column.</source>
        <translation>%1 está eligiendo columna.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn: drop a disc, and line up %n.</source>
        <translation>
            <numerusform>Tu turno: suelta una ficha y alinea %n.</numerusform>
            <numerusform>Tu turno: suelta una ficha y alinea %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop in column %1</source>
        <translation>Soltar en columna %1</translation>
    </message>
    <message>
        <source>Open lines: %1</source>
        <translation>Líneas abiertas: %1</translation>
    </message>
    <message>
        <source>Drop a disc in column %1.</source>
        <translation>Suelta una ficha en la columna %1.</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>de tu propiedad</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>full</source>
        <translation>llena</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>The discs, from the bottom up.</source>
        <translation>Las fichas, de abajo arriba.</translation>
    </message>
    <message>
        <source>Get %1 of your discs in a line to win: across, up or slanting.</source>
        <translation>Ganas con %1 fichas tuyas en línea: horizontal, vertical o diagonal.</translation>
    </message>
    <message>
        <source>Click a column to drop a disc. It falls to the lowest free hole.</source>
        <translation>Haz clic en una columna para soltar una ficha. Cae al hueco libre más bajo.</translation>
    </message>
    <message>
        <source>You need only one more disc for a line. Drop it here to win!</source>
        <translation>Solo te falta una ficha para hacer línea. ¡Suéltala aquí y ganas!</translation>
    </message>
    <message>
        <source>Watch out! The other player needs only one more disc. Drop yours there first.</source>
        <translation>¡Cuidado! A tu rival solo le falta una ficha. Suelta la tuya ahí antes.</translation>
    </message>
    <message>
        <source>Careful with this column: the other player would win by dropping a disc on top of yours.</source>
        <translation>Cuidado con esta columna: tu rival ganaría soltando una ficha encima de la tuya.</translation>
    </message>
    <message>
        <source>Discs pile up. A disc in this column lands on top of yours.</source>
        <translation>Las fichas se apilan. Una ficha en esta columna cae encima de la tuya.</translation>
    </message>
</context>
<context>
    <name>ConnectFourLook</name>
    <message>
        <source>Lines still open</source>
        <translation>Líneas aún abiertas</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Oficial</translation>
    </message>
    <message>
        <source>Seven columns, six rows, four in a line.</source>
        <translation>Siete columnas, seis filas, cuatro en línea.</translation>
    </message>
    <message>
        <source>Roomy</source>
        <translation>Amplio</translation>
    </message>
    <message>
        <source>Nine columns and seven rows, for a longer game.</source>
        <translation>Nueve columnas y siete filas, para una partida más larga.</translation>
    </message>
    <message>
        <source>Five in a line</source>
        <translation>Cinco en línea</translation>
    </message>
    <message>
        <source>Ten columns and eight rows; four are not enough.</source>
        <translation>Diez columnas y ocho filas; con cuatro no basta.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Discs in a line to win</source>
        <translation>Fichas en línea para ganar</translation>
    </message>
    <message>
        <source>Drop a disc in that column; 0 is column 10</source>
        <translation>Soltar en esa columna; 0 es la columna 10</translation>
    </message>
</context>
<context>
    <name>ConnectFourReviewer</name>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Column %1 would have won at once.</source>
        <translation>La columna %1 habría ganado en el acto.</translation>
    </message>
    <message>
        <source>This lets %1 win in column %2.</source>
        <translation>Esto permite a %1 ganar en la columna %2.</translation>
    </message>
    <message>
        <source>This lets %1 make two threats at once, in column %2.</source>
        <translation>Esto permite a %1 crear dos amenazas a la vez, en la columna %2.</translation>
    </message>
    <message>
        <source>Column %1 would have won, with two threats at once.</source>
        <translation>La columna %1 habría ganado, con dos amenazas a la vez.</translation>
    </message>
    <message>
        <source>With best play column %2 wins, but now %1 can force a win.</source>
        <translation>Con el mejor juego la columna %2 gana, pero ahora %1 puede forzar la victoria.</translation>
    </message>
    <message>
        <source>Now %1 can force a win, and column %2 would have kept the game open.</source>
        <translation>Ahora %1 puede forzar la victoria, y la columna %2 habría mantenido abierta la partida.</translation>
    </message>
    <message>
        <source>With best play, column %1 would have won.</source>
        <translation>Con el mejor juego, la columna %1 habría ganado.</translation>
    </message>
    <message>
        <source>Column %1 would have given better chances.</source>
        <translation>La columna %1 habría dado más posibilidades.</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>No job yet</source>
        <translation>Aún sin empleo</translation>
    </message>
    <message>
        <source>%1 · %2 a payday</source>
        <translation>%1 · sueldo %2</translation>
    </message>
    <message>
        <source>Children: %1</source>
        <translation>Hijos: %1</translation>
    </message>
    <message>
        <source>Married</source>
        <translation>En pareja</translation>
    </message>
    <message>
        <source>Tiles: %1, worth %2</source>
        <translation>Fichas: %1, valor %2</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Fichas: %1</translation>
    </message>
    <message>
        <source>A car and high hopes</source>
        <translation>Un auto y mucha ilusión</translation>
    </message>
    <message>
        <source>Car insured</source>
        <translation>Auto asegurado</translation>
    </message>
    <message>
        <source>Car not insured</source>
        <translation>Auto sin seguro</translation>
    </message>
    <message>
        <source>Insure car %1</source>
        <translation>Seguro auto %1</translation>
    </message>
    <message>
        <source>Life insured</source>
        <translation>Vida asegurada</translation>
    </message>
    <message>
        <source>Life not insured</source>
        <translation>Vida sin seguro</translation>
    </message>
    <message>
        <source>Insure life %1</source>
        <translation>Seguro vida %1</translation>
    </message>
    <message>
        <source>Stock %1</source>
        <translation>Acción %1</translation>
    </message>
    <message>
        <source>Stock on %1</source>
        <translation>Acción del %1</translation>
    </message>
    <message>
        <source>No stock</source>
        <translation>Sin acción</translation>
    </message>
    <message>
        <source>Pick a number. It pays you %1 whenever anybody spins it.</source>
        <translation>Elige un número. Cobras %1 cada vez que alguien lo saque.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Se rindió</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>se jubiló</translation>
    </message>
    <message>
        <source>tiles %1</source>
        <translation>fichas %1</translation>
    </message>
    <message>
        <source>stock %1</source>
        <translation>acción %1</translation>
    </message>
    <message>
        <source>pay %1</source>
        <translation>sueldo %1</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>Another LAN Games is using the folder %1.</source>
        <translation>Otro LAN Games está usando la carpeta %1.</translation>
    </message>
    <message>
        <source>%1 Saved games can be replayed and exported, but nothing can be played until LAN Games is started again.</source>
        <translation>%1 Las partidas guardadas se pueden ver y exportar, pero no se puede jugar hasta reiniciar LAN Games.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>No se puede leer %1.</translation>
    </message>
    <message>
        <source>%1 was written by a newer LAN Games (format %2). Update to open it.</source>
        <translation>%1 es de un LAN Games más nuevo (formato %2). Actualiza para abrirlo.</translation>
    </message>
    <message>
        <source>The host could not write to its disk when it started, so nothing was changed. Start it again once it can.</source>
        <translation>El anfitrión no pudo escribir en su disco al iniciarse, así que no se cambió nada. Reinícialo cuando pueda.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to: the disk is full.</source>
        <translation>No se puede escribir en la carpeta %1: el disco está lleno.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation>No se puede escribir en la carpeta %1.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is, because it cannot be recovered now. %2</source>
        <translation>%1 está dañado y se dejó como estaba, porque ahora no se puede recuperar. %2</translation>
    </message>
    <message>
        <source>Recovered: %1 and %2.</source>
        <translation>Recuperado: %1 y %2.</translation>
    </message>
    <message>
        <source>1 table</source>
        <translation>1 mesa</translation>
    </message>
    <message numerus="yes">
        <source>%n tables</source>
        <translation>
            <numerusform>%n mesa</numerusform>
            <numerusform>%n mesas</numerusform>
        </translation>
    </message>
    <message>
        <source>1 account</source>
        <translation>1 cuenta</translation>
    </message>
    <message numerus="yes">
        <source>%n accounts</source>
        <translation>
            <numerusform>%n cuenta</numerusform>
            <numerusform>%n cuentas</numerusform>
        </translation>
    </message>
    <message>
        <source>Tables that lack moves: %1.</source>
        <translation>Mesas a las que faltan jugadas: %1.</translation>
    </message>
    <message>
        <source>Tables that were lost: %1.</source>
        <translation>Mesas perdidas: %1.</translation>
    </message>
    <message>
        <source>Guests will see this host as a new one.</source>
        <translation>Los invitados verán este anfitrión como uno nuevo.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. %1 The old file is kept as %2.</source>
        <translation>El archivo de partidas guardadas estaba dañado. %1 El archivo anterior se conserva como %2.</translation>
    </message>
    <message>
        <source>What could be read was recovered.</source>
        <translation>Se recuperó lo que se pudo leer.</translation>
    </message>
    <message>
        <source>The host&apos;s disk is full, so nothing was changed. Try again once there is room.</source>
        <translation>El disco del anfitrión está lleno, así que no se cambió nada. Inténtalo cuando haya espacio.</translation>
    </message>
    <message>
        <source>The host&apos;s disk cannot be written to, so nothing was changed. Try again once it can.</source>
        <translation>No se puede escribir en el disco del anfitrión, así que no se cambió nada. Inténtalo cuando se pueda.</translation>
    </message>
    <message>
        <source>Another program has locked the host&apos;s file of saved games, so nothing was changed. Try again once it has let go.</source>
        <translation>Otro programa ha bloqueado el archivo de partidas del anfitrión, así que no se cambió nada. Inténtalo cuando lo libere.</translation>
    </message>
    <message>
        <source>The host&apos;s file of saved games is damaged. What can be read is recovered when the host is started again.</source>
        <translation>El archivo de partidas guardadas del anfitrión está dañado. Lo legible se recuperará al reiniciar el anfitrión.</translation>
    </message>
    <message>
        <source>The host cannot use its file of saved games: %1.</source>
        <translation>El anfitrión no puede usar su archivo de partidas: %1.</translation>
    </message>
    <message>
        <source>Games cannot be stored: Qt&apos;s SQLite plugin is missing.</source>
        <translation>No se pueden guardar partidas: falta el complemento SQLite de Qt.</translation>
    </message>
</context>
<context>
    <name>DecisionPanel</name>
    <message>
        <source>You can build</source>
        <translation>Puedes construir</translation>
    </message>
    <message>
        <source>For sale</source>
        <translation>En venta</translation>
    </message>
    <message>
        <source>%1 is deciding whether to buy.</source>
        <translation>%1 está decidiendo si compra.</translation>
    </message>
    <message>
        <source>You would have %1 left.</source>
        <translation>Te quedarían %1.</translation>
    </message>
    <message>
        <source>You are %1 short. A mortgage may raise it.</source>
        <translation>Te faltan %1. Prueba a hipotecar.</translation>
    </message>
    <message>
        <source>You own %1 of the %2 in this group.</source>
        <translation>Tienes %1 de las %2 de este grupo.</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Auction it</source>
        <translation>Subastar</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>No comprar</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>pasó</translation>
    </message>
    <message>
        <source>Auction</source>
        <translation>Subasta</translation>
    </message>
    <message>
        <source>No bid yet</source>
        <translation>Aún sin pujas</translation>
    </message>
    <message>
        <source>Your bid is the highest</source>
        <translation>Tu puja es la más alta</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>Pujar %1</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>You are in jail</source>
        <translation>Estás en la cárcel</translation>
    </message>
    <message>
        <source>Doubles set you free. This is try %1 of %2; if the last one fails, you pay %3 and move.</source>
        <translation>Con dobles sales. Intento %1 de %2; si falla el último, pagas %3 y avanzas.</translation>
    </message>
    <message>
        <source>Roll for doubles</source>
        <translation>Intentar dobles</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>Pagar %1</translation>
    </message>
    <message>
        <source>Use a jail card</source>
        <translation>Usar la carta</translation>
    </message>
    <message>
        <source>the bank</source>
        <translation>la banca</translation>
    </message>
    <message>
        <source>the other players</source>
        <translation>los demás</translation>
    </message>
    <message>
        <source>You owe %1 to %2</source>
        <translation>Debes %1 a %2</translation>
    </message>
    <message>
        <source>%1 owes %2 to %3</source>
        <translation>%1 debe %2 a %3</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>Faltan %1</translation>
    </message>
    <message>
        <source>There is nothing left to sell or mortgage.</source>
        <translation>No queda nada que vender ni hipotecar.</translation>
    </message>
    <message>
        <source>Selling and mortgaging can raise up to %1. The debt is paid as soon as the cash is there.</source>
        <translation>Vender e hipotecar puede dar hasta %1. La deuda se paga en cuanto haya dinero.</translation>
    </message>
    <message>
        <source>Selling and mortgaging can raise only %1. Nothing but a trade can help.</source>
        <translation>Vender e hipotecar solo daría %1. La única salida es un trato.</translation>
    </message>
    <message>
        <source>Go bankrupt</source>
        <translation>Quebrar</translation>
    </message>
    <message>
        <source>Give up everything and leave the game?</source>
        <translation>¿Entregar todo y dejar la partida?</translation>
    </message>
    <message>
        <source>Yes, go bankrupt</source>
        <translation>Sí, quebrar</translation>
    </message>
    <message>
        <source>No, play on</source>
        <translation>No, seguir</translation>
    </message>
    <message>
        <source>Raise it for me</source>
        <translation>Reúnelo por mí</translation>
    </message>
    <message>
        <source>Let me choose</source>
        <translation>Elijo yo</translation>
    </message>
    <message>
        <source>Go bankrupt…</source>
        <translation>Quebrar…</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>The win is shared</source>
        <translation>Victoria compartida</translation>
    </message>
    <message>
        <source>Net worth at the end</source>
        <translation>Patrimonio final</translation>
    </message>
    <message>
        <source>bankrupt</source>
        <translation>en quiebra</translation>
    </message>
    <message>
        <source>Bid at least %1.</source>
        <translation>Puja al menos %1.</translation>
    </message>
    <message>
        <source>That is %1 more than you have.</source>
        <translation>Son %1 más de lo que tienes.</translation>
    </message>
    <message>
        <source>Until then you collect no rent.</source>
        <translation>Hasta entonces no cobras alquiler.</translation>
    </message>
</context>
<context>
    <name>Decoder</name>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 debe ser true o false.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 debe ser un número entero.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 debe ser un número.</translation>
    </message>
    <message>
        <source>%1 must be a string.</source>
        <translation>%1 debe ser una cadena.</translation>
    </message>
    <message>
        <source>%1 must be an object.</source>
        <translation>%1 debe ser un objeto.</translation>
    </message>
    <message>
        <source>%1 must be a player at this table.</source>
        <translation>%1 debe ser un jugador de esta mesa.</translation>
    </message>
    <message>
        <source>%1 is not a known field.</source>
        <translation>%1 no es un campo conocido.</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 debe ser uno de estos: %2.</translation>
    </message>
    <message>
        <source>The message</source>
        <translation>El mensaje</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>The rows of %1 must be equally long.</source>
        <translation>Las filas de %1 deben tener la misma longitud.</translation>
    </message>
    <message>
        <source>%1 must be an array.</source>
        <translation>%1 debe ser un array.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must have %n entries.</source>
        <translation>
            <numerusform>%1 debe tener %n entrada.</numerusform>
            <numerusform>%1 debe tener %n entradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has an unknown type.</source>
        <translation>%1 tiene un tipo desconocido.</translation>
    </message>
</context>
<context>
    <name>DrawMessages</name>
    <message>
        <source>A draw is on offer already.</source>
        <translation>Ya hay una oferta de tablas.</translation>
    </message>
    <message>
        <source>You were not offered a draw.</source>
        <translation>No te han ofrecido tablas.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 ofrece tablas.</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 rechaza las tablas.</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Ofrecer tablas</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Aceptar las tablas</translation>
    </message>
    <message>
        <source>Decline the draw</source>
        <translation>Rechazar las tablas</translation>
    </message>
</context>
<context>
    <name>Endpoint</name>
    <message>
        <source>Type the host&apos;s address, such as 192.168.1.5.</source>
        <translation>Escribe la dirección del anfitrión, como 192.168.1.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address. It should look like 192.168.1.5 or kitchen-pc:3001.</source>
        <translation>«%1» no es una dirección. Debe ser algo como 192.168.1.5 o pc-cocina:3001.</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535, not &quot;%1&quot;.</source>
        <translation>El puerto debe ser un número de 1 a 65535, no «%1».</translation>
    </message>
</context>
<context>
    <name>EngineProcess</name>
    <message>
        <source>The engine &quot;%1&quot; wrote too much.</source>
        <translation>El motor «%1» escribió demasiado.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; could not be started.</source>
        <translation>No se pudo iniciar el motor «%1».</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; ended without a move.</source>
        <translation>El motor «%1» terminó sin dar una jugada.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; did not answer in time.</source>
        <translation>El motor «%1» no respondió a tiempo.</translation>
    </message>
</context>
<context>
    <name>EventQueue</name>
    <message>
        <source>%1 messages are waiting for the host&apos;s disk already.</source>
        <translation>Ya hay %1 mensajes esperando al disco del anfitrión.</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>There is no game in this text.</source>
        <translation>No hay ninguna partida en este texto.</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partida %1</translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation>Otros avisos: %1.</translation>
    </message>
</context>
<context>
    <name>GamePace</name>
    <message>
        <source>%1 has no last round.</source>
        <translation>%1 no tiene última ronda.</translation>
    </message>
    <message>
        <source>This is already the last round.</source>
        <translation>Esta ya es la última ronda.</translation>
    </message>
    <message>
        <source>The game is not waiting for another person.</source>
        <translation>La partida no espera a otra persona.</translation>
    </message>
    <message>
        <source>Someone has just nudged them. Give them a moment.</source>
        <translation>Alguien acaba de avisar. Espera un momento.</translation>
    </message>
</context>
<context>
    <name>GameScanner</name>
    <message>
        <source>A variation opens with ( and is never closed.</source>
        <translation>Una variante se abre con ( y nunca se cierra.</translation>
    </message>
    <message>
        <source>This %1 closes nothing.</source>
        <translation>Este %1 no cierra nada.</translation>
    </message>
    <message>
        <source>A tag must look like [Name &quot;value&quot;].</source>
        <translation>Una etiqueta debe tener la forma [Nombre &quot;valor&quot;].</translation>
    </message>
    <message>
        <source>The game has more than %1 tags.</source>
        <translation>La partida tiene más de %1 etiquetas.</translation>
    </message>
    <message>
        <source>A comment opens with { and is never closed.</source>
        <translation>Un comentario se abre con { y nunca se cierra.</translation>
    </message>
    <message>
        <source>A mark is $ and a number up to %1.</source>
        <translation>Un signo de valoración es $ y un número hasta %1.</translation>
    </message>
    <message>
        <source>Variations are nested more than %1 deep.</source>
        <translation>Las variantes tienen más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>A variation has no move of its own.</source>
        <translation>Una variante no tiene ninguna jugada propia.</translation>
    </message>
    <message>
        <source>The game begins with move %1, but has no position.</source>
        <translation>La partida empieza en la jugada %1, pero no tiene posición.</translation>
    </message>
    <message>
        <source>The game has more than %L1 moves and annotations.</source>
        <translation>La partida tiene más de %L1 jugadas y anotaciones.</translation>
    </message>
</context>
<context>
    <name>HandOverSteps</name>
    <message>
        <source>That hand-over has been called off, or was never offered.</source>
        <translation>Ese traspaso se ha cancelado o nunca se ofreció.</translation>
    </message>
    <message>
        <source>A room can be moved only from the computer that hosts it.</source>
        <translation>Una sala solo se puede trasladar desde el ordenador que la aloja.</translation>
    </message>
    <message>
        <source>The room has gone on to its next game.</source>
        <translation>La sala ya ha pasado al siguiente juego.</translation>
    </message>
    <message>
        <source>%1 uses another program, which cannot follow the room.</source>
        <translation>%1 usa otro programa, que no puede seguir a la sala.</translation>
    </message>
    <message>
        <source>Only a guest who is here, with LAN Games on another computer, can take over.</source>
        <translation>Solo puede relevar un invitado presente, con LAN Games en otro ordenador.</translation>
    </message>
    <message>
        <source>The new host&apos;s address is not usable.</source>
        <translation>La dirección del nuevo anfitrión no sirve.</translation>
    </message>
    <message>
        <source>Guests still play at this table.</source>
        <translation>Aún hay invitados jugando en esta mesa.</translation>
    </message>
    <message>
        <source>The room is already on this host.</source>
        <translation>La sala ya está en este anfitrión.</translation>
    </message>
</context>
<context>
    <name>HighScores</name>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>With Hint or Undo</source>
        <translation>Con Pista o Deshacer</translation>
    </message>
</context>
<context>
    <name>HintMessages</name>
    <message>
        <source>Resign.</source>
        <translation>Ríndete.</translation>
    </message>
    <message>
        <source>Let your turn pass.</source>
        <translation>Deja pasar tu turno.</translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation>Termina tu turno.</translation>
    </message>
    <message>
        <source>Offer a draw.</source>
        <translation>Ofrece tablas.</translation>
    </message>
    <message>
        <source>Accept the draw.</source>
        <translation>Acepta las tablas.</translation>
    </message>
    <message>
        <source>Decline the draw.</source>
        <translation>Rechaza las tablas.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Roll the dice.</source>
        <translation>Tira los dados.</translation>
    </message>
    <message>
        <source>Buy %1.</source>
        <translation>Compra %1.</translation>
    </message>
    <message>
        <source>Do not buy %1.</source>
        <translation>No compres %1.</translation>
    </message>
    <message>
        <source>Bid %1 for %2.</source>
        <translation>Puja %1 por %2.</translation>
    </message>
    <message>
        <source>Pass on %1.</source>
        <translation>No pujes por %1.</translation>
    </message>
    <message>
        <source>Pay the fine.</source>
        <translation>Paga la multa.</translation>
    </message>
    <message>
        <source>Use your jail card.</source>
        <translation>Usa tu carta de libertad.</translation>
    </message>
    <message>
        <source>Build on %1.</source>
        <translation>Construye en %1.</translation>
    </message>
    <message>
        <source>Sell a building on %1.</source>
        <translation>Vende un edificio de %1.</translation>
    </message>
    <message>
        <source>Mortgage %1.</source>
        <translation>Hipoteca %1.</translation>
    </message>
    <message>
        <source>Lift the mortgage on %1.</source>
        <translation>Levanta la hipoteca de %1.</translation>
    </message>
    <message>
        <source>Offer %1 to %2, for %3.</source>
        <translation>Ofrece %1 a %2, a cambio de %3.</translation>
    </message>
    <message>
        <source>Accept the offer.</source>
        <translation>Acepta la oferta.</translation>
    </message>
    <message>
        <source>Reject the offer.</source>
        <translation>Rechaza la oferta.</translation>
    </message>
    <message>
        <source>Withdraw your offer.</source>
        <translation>Retira tu oferta.</translation>
    </message>
    <message>
        <source>Go bankrupt.</source>
        <translation>Declárate en quiebra.</translation>
    </message>
</context>
<context>
    <name>HoldingsPanel</name>
    <message>
        <source>Net worth</source>
        <translation>Patrimonio</translation>
    </message>
    <message>
        <source>Can pay up to</source>
        <translation>Paga hasta</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Casas</translation>
    </message>
    <message>
        <source>Hotels</source>
        <translation>Hoteles</translation>
    </message>
    <message>
        <source>Jail cards</source>
        <translation>Cartas de libertad</translation>
    </message>
    <message>
        <source>In jail</source>
        <translation>En la cárcel</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>En quiebra</translation>
    </message>
    <message>
        <source>No deeds</source>
        <translation>Sin propiedades</translation>
    </message>
    <message>
        <source>The sums are rents. Faded deeds are missing from a group.</source>
        <translation>Las cifras son alquileres. Lo atenuado le falta al grupo.</translation>
    </message>
</context>
<context>
    <name>HostTrust</name>
    <message>
        <source>A computer with another key answers in the host&apos;s place. It was sent nothing of yours.</source>
        <translation>En lugar del anfitrión responde un ordenador con otra clave. No se le ha enviado nada tuyo.</translation>
    </message>
</context>
<context>
    <name>ImportFile</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>El archivo supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es una carpeta.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>This invitation is damaged: %1 Ask for the whole link again.</source>
        <translation>Esta invitación está dañada: %1 Pide de nuevo el enlace completo.</translation>
    </message>
    <message>
        <source>An invitation begins with lan-games://.</source>
        <translation>Una invitación empieza por lan-games://.</translation>
    </message>
    <message>
        <source>it ends before the host&apos;s key.</source>
        <translation>termina antes de la clave del anfitrión.</translation>
    </message>
    <message>
        <source>the host&apos;s key is cut short or changed.</source>
        <translation>la clave del anfitrión está cortada o alterada.</translation>
    </message>
    <message>
        <source>it has no valid address of a host.</source>
        <translation>no contiene una dirección de anfitrión válida.</translation>
    </message>
    <message>
        <source>the part that names the table is cut short or changed.</source>
        <translation>la parte que indica la mesa está cortada o alterada.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>JSON nesting is limited to %1 levels.</source>
        <translation>El anidamiento JSON se limita a %1 niveles.</translation>
    </message>
    <message>
        <source>Broken JSON at byte %1: %2.</source>
        <translation>JSON dañado en el byte %1: %2.</translation>
    </message>
    <message>
        <source>A JSON object is needed.</source>
        <translation>Se necesita un objeto JSON.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation>Fuerza %1</translation>
    </message>
    <message>
        <source>%1 has no numbered strengths. Its bots are easy, medium or hard.</source>
        <translation>%1 no tiene fuerzas numeradas. Sus bots son de nivel fácil, medio o difícil.</translation>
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
        <translation>unos %1 Elo</translation>
    </message>
    <message>
        <source>You have no result against these bots yet.</source>
        <translation>Aún no tienes resultados contra estos bots.</translation>
    </message>
    <message>
        <source>Up from %1, after your win.</source>
        <translation>Sube desde %1, tras tu victoria.</translation>
    </message>
    <message>
        <source>Down from %1, after your loss.</source>
        <translation>Baja desde %1, tras tu derrota.</translation>
    </message>
    <message>
        <source>A win or a draw with Hint or Undo does not count.</source>
        <translation>Una victoria o un empate con Pista o Deshacer no cuenta.</translation>
    </message>
    <message>
        <source>It is the most even match, going by your 1 game.</source>
        <translation>Es lo más igualado, según tu única partida.</translation>
    </message>
    <message numerus="yes">
        <source>It is the most even match, going by your %n games.</source>
        <translation>
            <numerusform>Es lo más igualado, según tu %n partida.</numerusform>
            <numerusform>Es lo más igualado, según tus %n partidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Life</name>
    <message>
        <source>The Game of Life</source>
        <translation>El Juego de la Vida</translation>
    </message>
    <message>
        <source>Spin your way from first job to retirement, and see what it all adds up to.</source>
        <translation>Gira la ruleta del primer empleo a la jubilación y mira cuánto suma todo.</translation>
    </message>
    <message>
        <source>Choose a road</source>
        <translation>Elegir camino</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Elegir carta</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Buy auto insurance</source>
        <translation>Comprar seguro de auto</translation>
    </message>
    <message>
        <source>Buy life insurance</source>
        <translation>Comprar seguro de vida</translation>
    </message>
    <message>
        <source>Buy a stock</source>
        <translation>Comprar una acción</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>it needs %1 to %2 entries.</source>
        <translation>necesita de %1 a %2 entradas.</translation>
    </message>
    <message>
        <source>another entry has the same id.</source>
        <translation>otra entrada tiene el mismo id.</translation>
    </message>
    <message>
        <source>the first square, and no other, is the career fork.</source>
        <translation>la primera casilla, y solo ella, es el cruce de las profesiones.</translation>
    </message>
    <message>
        <source>the road ends at a retirement.</source>
        <translation>el camino termina en una jubilación.</translation>
    </message>
    <message>
        <source>a fork leads to two different squares.</source>
        <translation>un cruce lleva a dos casillas distintas.</translation>
    </message>
    <message>
        <source>it is a dead end.</source>
        <translation>es un camino sin salida.</translation>
    </message>
    <message>
        <source>only a fork leads to several squares.</source>
        <translation>solo un cruce lleva a varias casillas.</translation>
    </message>
    <message>
        <source>it names an unknown square.</source>
        <translation>indica una casilla desconocida.</translation>
    </message>
    <message>
        <source>they must be the squares of &quot;next&quot;, in order.</source>
        <translation>deben ser las casillas de &quot;next&quot;, en orden.</translation>
    </message>
    <message>
        <source>it needs %1 careers with a degree.</source>
        <translation>necesita %1 profesiones con título.</translation>
    </message>
    <message>
        <source>it needs %1 careers without a degree.</source>
        <translation>necesita %1 profesiones sin título.</translation>
    </message>
    <message>
        <source>the road from here runs in a circle.</source>
        <translation>desde aquí el camino va en círculo.</translation>
    </message>
    <message>
        <source>its branches must end at the two retirements.</source>
        <translation>sus ramales deben terminar en las dos jubilaciones.</translation>
    </message>
    <message>
        <source>its branches must join and then lead to another fork.</source>
        <translation>sus ramales deben unirse y llevar a otro cruce.</translation>
    </message>
    <message>
        <source>each branch needs a square of its own.</source>
        <translation>cada ramal necesita una casilla propia.</translation>
    </message>
    <message>
        <source>no road leads to this square.</source>
        <translation>ningún camino lleva a esta casilla.</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>Te rendiste.</translation>
    </message>
    <message>
        <source>You have retired. Put your feet up until the others arrive.</source>
        <translation>Ya te jubilaste. Descansa hasta que lleguen los demás.</translation>
    </message>
    <message>
        <source>You have a choice to make first.</source>
        <translation>Primero tienes que elegir.</translation>
    </message>
    <message>
        <source>You have no such choice to make now.</source>
        <translation>Ahora no te toca elegir eso.</translation>
    </message>
    <message>
        <source>That square is not a branch of this fork.</source>
        <translation>Esa casilla no es un ramal de este cruce.</translation>
    </message>
    <message>
        <source>That card was not offered to you.</source>
        <translation>No se te ofreció esa carta.</translation>
    </message>
    <message>
        <source>You cannot afford that.</source>
        <translation>No te alcanza el dinero.</translation>
    </message>
    <message>
        <source>You cannot buy anything between two spins.</source>
        <translation>No puedes comprar nada entre dos giros.</translation>
    </message>
    <message>
        <source>You have that insurance already.</source>
        <translation>Ya tienes ese seguro.</translation>
    </message>
    <message>
        <source>You own a stock already.</source>
        <translation>Ya tienes una acción.</translation>
    </message>
    <message>
        <source>A stock&apos;s number is from 1 to %1.</source>
        <translation>El número de una acción va de 1 a %1.</translation>
    </message>
    <message>
        <source>Another player owns that stock number.</source>
        <translation>Esa acción ya es de otra persona.</translation>
    </message>
    <message>
        <source>Countryside Acres</source>
        <translation>Villa Campestre</translation>
    </message>
    <message>
        <source>Millionaire Estates</source>
        <translation>Villa Millonaria</translation>
    </message>
    <message>
        <source>Choosing %1 over %2 adds an estimated %3 to the chance of winning.</source>
        <translation>Elegir %1 en vez de %2 suma aproximadamente un %3 a la probabilidad de ganar.</translation>
    </message>
    <message>
        <source>After tax, a salary of %1 brings an estimated %3 more than one of %2.</source>
        <translation>Tras impuestos, un sueldo de %1 da unos %3 más que uno de %2.</translation>
    </message>
    <message>
        <source>Choosing %1 over %2 is worth an estimated %3 more in the end.</source>
        <translation>Elegir %1 en vez de %2 vale unos %3 más al final.</translation>
    </message>
    <message>
        <source>Keeping the cash is worth an estimated %1 more than a stock now.</source>
        <translation>Guardar el dinero vale unos %1 más que una acción ahora.</translation>
    </message>
    <message>
        <source>Keeping the cash is worth an estimated %1 more than this insurance now.</source>
        <translation>Guardar el dinero vale unos %1 más que este seguro ahora.</translation>
    </message>
</context>
<context>
    <name>LifeCards</name>
    <message>
        <source>Bonus of %1 each payday</source>
        <translation>Bono de %1 por día de pago</translation>
    </message>
    <message>
        <source>Each payday
Tax %1</source>
        <translation>Por día de pago
Impuesto %1</translation>
    </message>
    <message>
        <source>Costs %1
Worth %2</source>
        <translation>Cuesta %1
Vale %2</translation>
    </message>
    <message>
        <source>%1
from each</source>
        <translation>%1
de cada uno</translation>
    </message>
    <message>
        <source>%1
to each</source>
        <translation>%1
a cada uno</translation>
    </message>
    <message>
        <source>Pays when passed</source>
        <translation>Cobras al pasar</translation>
    </message>
    <message>
        <source>Tax by salary</source>
        <translation>Según el sueldo</translation>
    </message>
    <message>
        <source>Insured!</source>
        <translation>¡Con seguro!</translation>
    </message>
    <message>
        <source>%1
if uninsured</source>
        <translation>%1
sin seguro</translation>
    </message>
    <message>
        <source>Spin again</source>
        <translation>Gira otra vez</translation>
    </message>
    <message>
        <source>A Life tile</source>
        <translation>Ficha de Vida</translation>
    </message>
    <message>
        <source>Life tiles: up to %1</source>
        <translation>Fichas de Vida: hasta %1</translation>
    </message>
    <message>
        <source>%1
if richest</source>
        <translation>%1
al más rico</translation>
    </message>
    <message>
        <source>A Life tile at once</source>
        <translation>Una ficha de Vida al instante</translation>
    </message>
    <message numerus="yes">
        <source>%n Life tiles at once</source>
        <translation>
            <numerusform>%n ficha de Vida al instante</numerusform>
            <numerusform>%n fichas de Vida al instante</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in rent each payday</source>
        <translation>%1 de alquiler por día de pago</translation>
    </message>
    <message>
        <source>%1 whenever you spin a %2</source>
        <translation>%1 cada vez que saques un %2</translation>
    </message>
    <message>
        <source>%1 for each new child</source>
        <translation>%1 por cada nuevo hijo</translation>
    </message>
    <message>
        <source>%1 whenever any car is damaged</source>
        <translation>%1 por cada auto dañado</translation>
    </message>
    <message>
        <source>%1 whenever anybody is hurt</source>
        <translation>%1 cuando alguien se lesiona</translation>
    </message>
    <message>
        <source>A cash lead of %1 wins</source>
        <translation>%1 de ventaja gana</translation>
    </message>
</context>
<context>
    <name>LifeLog</name>
    <message>
        <source>%1 spun %2.</source>
        <translation>%1 sacó un %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 chose: %2.</source>
        <translation>%1 eligió: %2.</translation>
    </message>
    <message>
        <source>%1 took up a career: %2.</source>
        <translation>%1 ya tiene profesión: %2.</translation>
    </message>
    <message>
        <source>%1 has a salary of %2.</source>
        <translation>%1 tiene un sueldo de %2.</translation>
    </message>
    <message>
        <source>%1 bought a home for %2: %3.</source>
        <translation>%1 compró una casa por %2: %3.</translation>
    </message>
    <message>
        <source>%1 found no house to buy.</source>
        <translation>%1 no encontró casa que comprar.</translation>
    </message>
    <message>
        <source>Payday: %1 earned %2.</source>
        <translation>Día de pago: %1 cobró %2.</translation>
    </message>
    <message>
        <source>%1 paid off a loan of %2.</source>
        <translation>%1 saldó un préstamo de %2.</translation>
    </message>
    <message>
        <source>%1 paid %2 in tax.</source>
        <translation>%1 pagó %2 de impuestos.</translation>
    </message>
    <message>
        <source>%1 paid %2.</source>
        <translation>%1 pagó %2.</translation>
    </message>
    <message>
        <source>%1 is the richest in Millionaire Estates and won %2.</source>
        <translation>%1 tiene la mayor fortuna de Villa Millonaria y ganó %2.</translation>
    </message>
    <message>
        <source>%1 received %2.</source>
        <translation>%1 recibió %2.</translation>
    </message>
    <message>
        <source>%1 paid %2 to %3.</source>
        <translation>%1 pagó %2 a %3.</translation>
    </message>
    <message>
        <source>%1 got married, with %2 in gifts.</source>
        <translation>%1 se casó y recibió %2 en regalos.</translation>
    </message>
    <message>
        <source>%1 is happily married already.</source>
        <translation>%1 ya disfruta de un feliz matrimonio.</translation>
    </message>
    <message>
        <source>%1 welcomed twins, with %2 in gifts.</source>
        <translation>%1 tuvo gemelos y recibió %2 en regalos.</translation>
    </message>
    <message>
        <source>%1 welcomed a child, with %2 in gifts.</source>
        <translation>%1 amplió la familia y recibió %2 en regalos.</translation>
    </message>
    <message>
        <source>%1 bought auto insurance for %2.</source>
        <translation>%1 compró un seguro de auto por %2.</translation>
    </message>
    <message>
        <source>%1 bought life insurance for %2.</source>
        <translation>%1 compró un seguro de vida por %2.</translation>
    </message>
    <message>
        <source>Insurance saved %1 %2.</source>
        <translation>%1 se ahorró %2 gracias al seguro.</translation>
    </message>
    <message>
        <source>%1 bought stock number %2 for %3.</source>
        <translation>%1 compró la acción número %2 por %3.</translation>
    </message>
    <message>
        <source>Stock number %1 paid %2 to %3.</source>
        <translation>La acción número %1 pagó %2 a %3.</translation>
    </message>
    <message>
        <source>%1 spins again.</source>
        <translation>%1 vuelve a girar.</translation>
    </message>
    <message>
        <source>%1 drew a life tile.</source>
        <translation>%1 tomó una ficha de Vida.</translation>
    </message>
    <message>
        <source>%1 retired to Countryside Acres and drew a life tile.</source>
        <translation>%1 se jubiló en Villa Campestre y tomó una ficha de Vida.</translation>
    </message>
    <message numerus="yes">
        <source>%1 retired to Countryside Acres and drew %n life tiles.</source>
        <translation>
            <numerusform>%1 se jubiló en Villa Campestre y tomó %n ficha de Vida.</numerusform>
            <numerusform>%1 se jubiló en Villa Campestre y tomó %n fichas de Vida.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 retired to Millionaire Estates with %2.</source>
        <translation>%1 se jubiló en Villa Millonaria con %2.</translation>
    </message>
    <message>
        <source>%1 collected %2 in rent.</source>
        <translation>%1 cobró %2 de alquiler.</translation>
    </message>
    <message>
        <source>%1 earned a perk of %2.</source>
        <translation>%1 ganó un extra de %2.</translation>
    </message>
</context>
<context>
    <name>LifeLook</name>
    <message>
        <source>Fortune</source>
        <translation>Fortuna</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Oficial</translation>
    </message>
    <message>
        <source>Everyone retires, and the largest fortune wins.</source>
        <translation>Todos se jubilan y gana la mayor fortuna.</translation>
    </message>
    <message>
        <source>Winner takes all</source>
        <translation>Todo o nada</translation>
    </message>
    <message>
        <source>Silver spoon</source>
        <translation>Cuna de oro</translation>
    </message>
    <message>
        <source>Start with $100,000, and choose from more cards.</source>
        <translation>Empieza con 100&#xa0;000&#xa0;$ y elige entre más cartas.</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Quién gana</translation>
    </message>
    <message>
        <source>The largest fortune</source>
        <translation>La mayor fortuna</translation>
    </message>
    <message>
        <source>Starting cash</source>
        <translation>Dinero inicial</translation>
    </message>
    <message>
        <source>College loan</source>
        <translation>Préstamo de estudios</translation>
    </message>
    <message>
        <source>Careers to choose from</source>
        <translation>Profesiones para elegir</translation>
    </message>
    <message>
        <source>Salaries to choose from</source>
        <translation>Sueldos para elegir</translation>
    </message>
    <message>
        <source>Houses to choose from</source>
        <translation>Casas para elegir</translation>
    </message>
    <message>
        <source>Price of a stock</source>
        <translation>Precio de una acción</translation>
    </message>
    <message>
        <source>Bonus for each child</source>
        <translation>Bono por hijo</translation>
    </message>
    <message>
        <source>Take a road or a card</source>
        <translation>Tomar un camino o una carta</translation>
    </message>
    <message>
        <source>Insure your car, or your life</source>
        <translation>Asegurar tu auto o tu vida</translation>
    </message>
    <message>
        <source>Buy a stock: then type its number, 0 for 10</source>
        <translation>Comprar una acción: luego su número, 0 para el 10</translation>
    </message>
    <message>
        <source>See the whole road, and return</source>
        <translation>Ver todo el camino, y volver</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Acercar o alejar</translation>
    </message>
    <message>
        <source>Shift and an arrow</source>
        <translation>Mayús y una flecha</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Mirar alrededor</translation>
    </message>
    <message>
        <source>Hide the final count</source>
        <translation>Ocultar el recuento final</translation>
    </message>
    <message>
        <source>In Millionaire Estates, a cash lead of %1 wins outright.</source>
        <translation>En Villa Millonaria gana quien tenga %1 más en efectivo.</translation>
    </message>
    <message>
        <source>A millionaire far ahead</source>
        <translation>Un millonario con ventaja</translation>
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
        <translation>Aún en camino</translation>
    </message>
    <message>
        <source>Cash %1 · House %2 · Children %3</source>
        <translation>Dinero %1 · Casa %2 · Hijos %3</translation>
    </message>
    <message>
        <source>No Life tiles</source>
        <translation>Sin fichas de Vida</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>The final count</source>
        <translation>El recuento final</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Se rindió</translation>
    </message>
</context>
<context>
    <name>LifeSignpost</name>
    <message>
        <source>%1 if richest here</source>
        <translation>%1 para el más rico</translation>
    </message>
    <message>
        <source>Sure Life tiles: %1</source>
        <translation>Fichas de Vida seguras: %1</translation>
    </message>
    <message>
        <source>Pay bonus up to %1</source>
        <translation>Bono de hasta %1</translation>
    </message>
    <message>
        <source>Children, %1 each</source>
        <translation>Hijos, %1 cada uno</translation>
    </message>
    <message>
        <source>Paydays: %1</source>
        <translation>Días de pago: %1</translation>
    </message>
    <message>
        <source>Life tiles: up to %1</source>
        <translation>Fichas de Vida: hasta %1</translation>
    </message>
    <message>
        <source>Windfalls up to %1</source>
        <translation>Premios de hasta %1</translation>
    </message>
    <message>
        <source>A loan of %1 to repay</source>
        <translation>Préstamo de %1 a pagar</translation>
    </message>
    <message>
        <source>No prize for the others</source>
        <translation>Sin premio para los demás</translation>
    </message>
    <message>
        <source>No payday on the way</source>
        <translation>Sin día de pago</translation>
    </message>
    <message>
        <source>Fewer paydays</source>
        <translation>Menos días de pago</translation>
    </message>
    <message>
        <source>Tax may be due</source>
        <translation>Posibles impuestos</translation>
    </message>
    <message>
        <source>Bills up to %1</source>
        <translation>Gastos de hasta %1</translation>
    </message>
    <message>
        <source>A cash lead of %1 wins</source>
        <translation>%1 de ventaja gana</translation>
    </message>
    <message>
        <source>Your total always counts</source>
        <translation>Tu total siempre cuenta</translation>
    </message>
    <message>
        <source>Total 0 unless richest here</source>
        <translation>Total 0 salvo el más rico</translation>
    </message>
    <message>
        <source>No Life tiles</source>
        <translation>Sin fichas de Vida</translation>
    </message>
    <message>
        <source>A cash lead does not win</source>
        <translation>La ventaja sola no gana</translation>
    </message>
</context>
<context>
    <name>LifeTexts</name>
    <message>
        <source>Freshers&apos; week</source>
        <translation>Primera semana</translation>
    </message>
    <message>
        <source>You join eleven clubs and make one friend for life.</source>
        <translation>Entras en once clubes y haces un amigo para toda la vida.</translation>
    </message>
    <message>
        <source>Textbooks</source>
        <translation>Libros de texto</translation>
    </message>
    <message>
        <source>The new edition has moved one comma, so you need it.</source>
        <translation>La nueva edición cambió una coma, así que la necesitas.</translation>
    </message>
    <message>
        <source>Scholarship</source>
        <translation>Beca</translation>
    </message>
    <message>
        <source>Your essay on putting things off wins a prize, just in time.</source>
        <translation>Tu ensayo sobre dejarlo todo para mañana gana un premio, justo a tiempo.</translation>
    </message>
    <message>
        <source>All-nighter</source>
        <translation>Noche en vela</translation>
    </message>
    <message>
        <source>Four coffees in, you can hear colours.</source>
        <translation>Con el cuarto café ya oyes los colores.</translation>
    </message>
    <message>
        <source>Laundry day</source>
        <translation>Día de lavado</translation>
    </message>
    <message>
        <source>One red sock gives you a whole new wardrobe to replace.</source>
        <translation>Un calcetín rojo te obliga a renovar toda tu ropa.</translation>
    </message>
    <message>
        <source>Summer job</source>
        <translation>Empleo de verano</translation>
    </message>
    <message>
        <source>You sell ice cream and eat only some of the profits.</source>
        <translation>Vendes helados y solo te comes parte de las ganancias.</translation>
    </message>
    <message>
        <source>Term abroad</source>
        <translation>Intercambio</translation>
    </message>
    <message>
        <source>You come home with an accent that lasts a fortnight.</source>
        <translation>Vuelves con un acento que te dura quince días.</translation>
    </message>
    <message>
        <source>Tutoring</source>
        <translation>Clases de apoyo</translation>
    </message>
    <message>
        <source>You explain fractions so well that you finally get them too.</source>
        <translation>Explicas tan bien las fracciones que por fin las entiendes.</translation>
    </message>
    <message>
        <source>Graduation</source>
        <translation>Graduación</translation>
    </message>
    <message>
        <source>You throw your cap in the air and a career comes down.</source>
        <translation>Lanzas el birrete al aire y te cae una profesión.</translation>
    </message>
    <message>
        <source>Student loan</source>
        <translation>Deuda de estudios</translation>
    </message>
    <message>
        <source>The bank congratulates you warmly and encloses a bill.</source>
        <translation>El banco te felicita de corazón y adjunta la factura.</translation>
    </message>
    <message>
        <source>Proud aunt</source>
        <translation>Tía orgullosa</translation>
    </message>
    <message>
        <source>She always knew you had it in you, and so does her envelope.</source>
        <translation>Ella siempre creyó en ti, y su sobre lo demuestra.</translation>
    </message>
    <message>
        <source>First job</source>
        <translation>Primer empleo</translation>
    </message>
    <message>
        <source>They ask for five years of experience and settle for a smile.</source>
        <translation>Piden cinco años de experiencia y les basta una sonrisa.</translation>
    </message>
    <message>
        <source>Smart shoes</source>
        <translation>Zapatos finos</translation>
    </message>
    <message>
        <source>They squeak, but they squeak professionally.</source>
        <translation>Rechinan, pero de forma muy profesional.</translation>
    </message>
    <message>
        <source>Payday</source>
        <translation>Día de pago</translation>
    </message>
    <message>
        <source>Your first pay slip goes straight onto the fridge.</source>
        <translation>Tu primer recibo de sueldo va directo a un marco.</translation>
    </message>
    <message>
        <source>Good idea</source>
        <translation>Buena idea</translation>
    </message>
    <message>
        <source>You turn it off and on again, and are hailed as a genius.</source>
        <translation>Lo apagas, lo enciendes y te aclaman como a un genio.</translation>
    </message>
    <message>
        <source>Early bus</source>
        <translation>Autobús puntual</translation>
    </message>
    <message>
        <source>For once the bus is early and so are you.</source>
        <translation>Por una vez el autobús llega temprano, y tú también.</translation>
    </message>
    <message>
        <source>First flat</source>
        <translation>Primer hogar</translation>
    </message>
    <message>
        <source>The advert said cosy, and you can reach all of it from bed.</source>
        <translation>El anuncio decía «acogedor»: llegas a todo desde la cama.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Horas extra</translation>
    </message>
    <message>
        <source>You stay late, and somebody actually notices.</source>
        <translation>Te quedas hasta tarde y alguien hasta se da cuenta.</translation>
    </message>
    <message>
        <source>It turns out that they do this regularly.</source>
        <translation>Resulta que esto lo hacen con regularidad.</translation>
    </message>
    <message>
        <source>Office cake</source>
        <translation>Pastel de oficina</translation>
    </message>
    <message>
        <source>You learn that everyone you work with has a birthday.</source>
        <translation>Descubres que todos tus colegas cumplen años.</translation>
    </message>
    <message>
        <source>Old coat</source>
        <translation>Abrigo viejo</translation>
    </message>
    <message>
        <source>Last winter&apos;s coat has been saving up for you.</source>
        <translation>El abrigo del invierno pasado estuvo ahorrando para ti.</translation>
    </message>
    <message>
        <source>Flat-pack</source>
        <translation>Mueble en kit</translation>
    </message>
    <message>
        <source>The wardrobe is finished, and so is a small spare shelf.</source>
        <translation>Terminas el armario y, con lo que sobra, un estante.</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>Al estacionar</translation>
    </message>
    <message>
        <source>The bollard came out of nowhere, where it has stood for years.</source>
        <translation>El poste salió de la nada, donde llevaba años.</translation>
    </message>
    <message>
        <source>Your account enjoys a brief moment of glory.</source>
        <translation>Tu cuenta vive un breve momento de gloria.</translation>
    </message>
    <message>
        <source>Stray dog</source>
        <translation>Perro callejero</translation>
    </message>
    <message>
        <source>You agree to keep him for one night, and he agrees to nothing.</source>
        <translation>Prometes que solo se queda una noche. Él no promete nada.</translation>
    </message>
    <message>
        <source>Quiz night</source>
        <translation>Noche de trivia</translation>
    </message>
    <message>
        <source>You alone know the capital of Burkina Faso, and all pay up.</source>
        <translation>Solo tú sabes la capital de Burkina Faso, y todos pagan.</translation>
    </message>
    <message>
        <source>Love at last</source>
        <translation>Por fin, el amor</translation>
    </message>
    <message>
        <source>You both reach for the last pastry and decide to share.</source>
        <translation>Dos manos van por el último pastel y deciden compartirlo.</translation>
    </message>
    <message>
        <source>The ring</source>
        <translation>El anillo</translation>
    </message>
    <message>
        <source>You hide it so well that you have to buy another.</source>
        <translation>Lo escondes tan bien que tienes que comprar otro.</translation>
    </message>
    <message>
        <source>Wedding day</source>
        <translation>La boda</translation>
    </message>
    <message>
        <source>Everybody cries, even the caterer.</source>
        <translation>Todos lloran, hasta el cocinero.</translation>
    </message>
    <message>
        <source>Honeymoon</source>
        <translation>Luna de miel</translation>
    </message>
    <message>
        <source>It rains all week and neither of you notices.</source>
        <translation>Llueve toda la semana y nadie se entera.</translation>
    </message>
    <message>
        <source>Dance class</source>
        <translation>Clase de baile</translation>
    </message>
    <message>
        <source>The tango takes two, and the plaster takes six weeks.</source>
        <translation>El tango es cosa de dos; el yeso, de seis semanas.</translation>
    </message>
    <message>
        <source>Two can live as cheaply as one, for half as long.</source>
        <translation>Donde come uno comen dos, la mitad del tiempo.</translation>
    </message>
    <message>
        <source>Tax return</source>
        <translation>Impuestos</translation>
    </message>
    <message>
        <source>You find every receipt on the day after you file.</source>
        <translation>Encuentras todos los recibos un día después de declarar.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Ascenso</translation>
    </message>
    <message>
        <source>Your title gains a word and your chair gains arms.</source>
        <translation>Tu cargo gana una palabra y tu silla, dos brazos.</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>Granizada</translation>
    </message>
    <message>
        <source>Your car now has the dimples of a golf ball.</source>
        <translation>Tu auto ya tiene los hoyuelos de una pelota de golf.</translation>
    </message>
    <message>
        <source>Dinner party</source>
        <translation>Cena en casa</translation>
    </message>
    <message>
        <source>The soufflé sinks, so you take everyone out.</source>
        <translation>El suflé se hunde e invitas a todos a cenar fuera.</translation>
    </message>
    <message>
        <source>You check the balance twice, just for the pleasure.</source>
        <translation>Miras el saldo dos veces, por puro placer.</translation>
    </message>
    <message>
        <source>House hunt</source>
        <translation>Buscando casa</translation>
    </message>
    <message>
        <source>You swore to be sensible, and then you saw the window seat.</source>
        <translation>Juraste usar la cabeza, y entonces viste el ventanal.</translation>
    </message>
    <message>
        <source>Leaky roof</source>
        <translation>Goteras</translation>
    </message>
    <message>
        <source>The house comes with an indoor water feature.</source>
        <translation>La casa viene con cascada interior.</translation>
    </message>
    <message>
        <source>A baby</source>
        <translation>Un bebé</translation>
    </message>
    <message>
        <source>Somebody very small is now in charge.</source>
        <translation>Ahora manda alguien muy pequeño.</translation>
    </message>
    <message>
        <source>The pram</source>
        <translation>El cochecito</translation>
    </message>
    <message>
        <source>It has better suspension than your car.</source>
        <translation>Tiene mejor suspensión que tu auto.</translation>
    </message>
    <message>
        <source>First word</source>
        <translation>Primera palabra</translation>
    </message>
    <message>
        <source>It is the dog&apos;s name, but you are thrilled anyway.</source>
        <translation>Es el nombre del perro, pero te emocionas igual.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelos</translation>
    </message>
    <message>
        <source>The second one is just as much of a surprise to the first.</source>
        <translation>El segundo sorprende al primero tanto como a ti.</translation>
    </message>
    <message>
        <source>You wave at your wages as they pass through.</source>
        <translation>Saludas a tu sueldo al verlo pasar.</translation>
    </message>
    <message>
        <source>Recorder</source>
        <translation>Flauta dulce</translation>
    </message>
    <message>
        <source>Lessons are cheap, but soundproofing is not.</source>
        <translation>Las clases son baratas; insonorizar, no.</translation>
    </message>
    <message>
        <source>You had only just found out where the socks go.</source>
        <translation>Justo cuando ya sabías dónde van los calcetines.</translation>
    </message>
    <message>
        <source>Toy brick</source>
        <translation>Pieza de juguete</translation>
    </message>
    <message>
        <source>You find the missing piece barefoot, at the top of the stairs.</source>
        <translation>Tu pie descalzo encuentra la que faltaba, en lo alto de la escalera.</translation>
    </message>
    <message>
        <source>School play</source>
        <translation>Obra escolar</translation>
    </message>
    <message>
        <source>Yours is the finest second sheep the stage has ever seen.</source>
        <translation>Tu peque es la mejor segunda oveja de la historia del teatro.</translation>
    </message>
    <message>
        <source>Adoption day</source>
        <translation>Adopción</translation>
    </message>
    <message>
        <source>There was a place at the table all along.</source>
        <translation>Siempre hubo un lugar en la mesa.</translation>
    </message>
    <message>
        <source>Tooth fairy</source>
        <translation>Ratón Pérez</translation>
    </message>
    <message>
        <source>Her rates have gone up since your day.</source>
        <translation>Sus tarifas han subido desde tus tiempos.</translation>
    </message>
    <message>
        <source>Travel diary</source>
        <translation>Diario de viaje</translation>
    </message>
    <message>
        <source>Your account of a missed train becomes a bestseller.</source>
        <translation>Tu crónica de un tren perdido es un éxito de ventas.</translation>
    </message>
    <message>
        <source>Lost luggage</source>
        <translation>Maleta perdida</translation>
    </message>
    <message>
        <source>Your suitcase is having a lovely time in Lima.</source>
        <translation>Tu maleta está disfrutando de lo lindo en Lima.</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Aurora boreal</translation>
    </message>
    <message>
        <source>You forget to take a photograph and remember it for ever.</source>
        <translation>Olvidas hacer la foto y la recuerdas para siempre.</translation>
    </message>
    <message>
        <source>Film extra</source>
        <translation>Extra de cine</translation>
    </message>
    <message>
        <source>You cross a street so well that they give you a line.</source>
        <translation>Cruzas tan bien la calle que te dan una frase.</translation>
    </message>
    <message>
        <source>You work from a hammock, with the camera off.</source>
        <translation>Trabajas desde una hamaca, con la cámara apagada.</translation>
    </message>
    <message>
        <source>Mountain goat</source>
        <translation>Cabra montés</translation>
    </message>
    <message>
        <source>The goat is fine, and would like to hit the car again.</source>
        <translation>La cabra está bien y quiere embestir el auto otra vez.</translation>
    </message>
    <message>
        <source>Shipwreck</source>
        <translation>Barco hundido</translation>
    </message>
    <message>
        <source>You dive for your sunglasses and come up with doubloons.</source>
        <translation>Buceas tras tus gafas de sol y sales con doblones.</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Viento a favor</translation>
    </message>
    <message>
        <source>You take a wrong turn and it is the right one.</source>
        <translation>Te equivocas de camino y resulta ser el bueno.</translation>
    </message>
    <message>
        <source>Desert stars</source>
        <translation>Cielo del desierto</translation>
    </message>
    <message>
        <source>You run out of things to say, most agreeably.</source>
        <translation>Te quedas sin palabras, y qué bien se está.</translation>
    </message>
    <message>
        <source>Slide show</source>
        <translation>Fotos del viaje</translation>
    </message>
    <message>
        <source>Your friends chip in for the short version.</source>
        <translation>Tus amigos hacen una colecta por la versión corta.</translation>
    </message>
    <message>
        <source>Secret recipe</source>
        <translation>Receta secreta</translation>
    </message>
    <message>
        <source>A stranger&apos;s grandmother tells you what the soup was missing.</source>
        <translation>Una abuela ajena te revela qué le faltaba a la sopa.</translation>
    </message>
    <message>
        <source>New kitchen</source>
        <translation>Cocina nueva</translation>
    </message>
    <message>
        <source>You only went in to look at a tap.</source>
        <translation>Solo habías entrado a mirar un grifo.</translation>
    </message>
    <message>
        <source>The boiler hears of it and starts to cough.</source>
        <translation>La caldera se entera y empieza a toser.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratón</translation>
    </message>
    <message>
        <source>You finish just ahead of a man dressed as a teapot.</source>
        <translation>Llegas justo antes que un señor vestido de tetera.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>You did say that nobody needed to hold it.</source>
        <translation>Tú dijiste que no hacía falta sujetarla.</translation>
    </message>
    <message>
        <source>Attic find</source>
        <translation>En el desván</translation>
    </message>
    <message>
        <source>The ugly vase is a famous ugly vase.</source>
        <translation>El jarrón feo es un jarrón feo famoso.</translation>
    </message>
    <message>
        <source>Just when you had given the cot away.</source>
        <translation>Justo cuando habías regalado la cuna.</translation>
    </message>
    <message>
        <source>Driving lesson</source>
        <translation>Clase al volante</translation>
    </message>
    <message>
        <source>Your niece masters the accelerator first.</source>
        <translation>Lo primero que domina tu sobrina es el acelerador.</translation>
    </message>
    <message>
        <source>You now earn enough to have opinions about mattresses.</source>
        <translation>Ya ganas lo bastante para opinar de colchones.</translation>
    </message>
    <message>
        <source>The form has been simplified to forty pages.</source>
        <translation>Simplificaron el formulario: ahora son cuarenta páginas.</translation>
    </message>
    <message>
        <source>Big birthday</source>
        <translation>Gran cumpleaños</translation>
    </message>
    <message>
        <source>You said no presents, and luckily nobody listened.</source>
        <translation>Dijiste «sin regalos» y, por suerte, nadie hizo caso.</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Nuevos bríos</translation>
    </message>
    <message>
        <source>You find your glasses on your head and feel unstoppable.</source>
        <translation>Encuentras las gafas en tu cabeza y te sientes imparable.</translation>
    </message>
    <message>
        <source>Street party</source>
        <translation>Fiesta del barrio</translation>
    </message>
    <message>
        <source>You offer to bring a few things, and are taken at your word.</source>
        <translation>Ofreces llevar algunas cosas y te toman la palabra.</translation>
    </message>
    <message>
        <source>Prize marrow</source>
        <translation>Supercalabaza</translation>
    </message>
    <message>
        <source>It needs its own seat on the way to the show.</source>
        <translation>Necesita su propio asiento para ir al concurso.</translation>
    </message>
    <message>
        <source>You put a little aside and remember where.</source>
        <translation>Guardas un poco y recuerdas dónde.</translation>
    </message>
    <message>
        <source>Volunteer</source>
        <translation>Voluntariado</translation>
    </message>
    <message>
        <source>You came to help for an hour and now have the keys.</source>
        <translation>Fuiste a ayudar una hora y ya tienes las llaves.</translation>
    </message>
    <message>
        <source>Long service</source>
        <translation>Antigüedad</translation>
    </message>
    <message>
        <source>You get a clock for never having watched one.</source>
        <translation>Te regalan un reloj por no haberlo mirado nunca.</translation>
    </message>
    <message>
        <source>Mentor</source>
        <translation>Mentoría</translation>
    </message>
    <message>
        <source>Your apprentice outshines you, and you could not be prouder.</source>
        <translation>Tu aprendiz te supera y no cabes en ti de orgullo.</translation>
    </message>
    <message>
        <source>Allotment</source>
        <translation>El huerto</translation>
    </message>
    <message>
        <source>Each tomato works out at about the price of a hat.</source>
        <translation>Cada tomate te sale al precio de un sombrero.</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>Ahorros</translation>
    </message>
    <message>
        <source>Compound interest is dull right up until it is not.</source>
        <translation>El interés compuesto aburre, hasta que deja de aburrir.</translation>
    </message>
    <message>
        <source>It arrives on the dot, as it always has.</source>
        <translation>Llega puntual, como siempre.</translation>
    </message>
    <message>
        <source>Short meeting</source>
        <translation>Reunión breve</translation>
    </message>
    <message>
        <source>It ends early, and people speak of it for years.</source>
        <translation>Acaba antes de la hora y se habla de ella durante años.</translation>
    </message>
    <message>
        <source>You are on first-name terms with the helpline.</source>
        <translation>En la línea de ayuda ya te llaman por tu nombre.</translation>
    </message>
    <message>
        <source>Desk tidy</source>
        <translation>Mesa en orden</translation>
    </message>
    <message>
        <source>Under the last layer lie eleven years of expense claims.</source>
        <translation>Bajo la última capa hay once años de gastos por cobrar.</translation>
    </message>
    <message>
        <source>Choir</source>
        <translation>El coro</translation>
    </message>
    <message>
        <source>You cannot hold a tune, so forty people hold it with you.</source>
        <translation>No das una nota, pero cuarenta personas la dan contigo.</translation>
    </message>
    <message>
        <source>Garage firm</source>
        <translation>En el garaje</translation>
    </message>
    <message>
        <source>You start a company, and the car sleeps outside.</source>
        <translation>Fundas una empresa y el auto duerme fuera.</translation>
    </message>
    <message>
        <source>Big order</source>
        <translation>Gran pedido</translation>
    </message>
    <message>
        <source>The world did want a heated butter knife after all.</source>
        <translation>El mundo sí quería un cuchillo térmico para mantequilla.</translation>
    </message>
    <message>
        <source>Investor</source>
        <translation>Inversión</translation>
    </message>
    <message>
        <source>You get stuck in a lift with exactly the right person.</source>
        <translation>Se para el ascensor y dentro va justo la persona indicada.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Devoluciones</translation>
    </message>
    <message>
        <source>The self-folding deckchair does not wait to be asked.</source>
        <translation>La silla autoplegable no espera a que se lo pidan.</translation>
    </message>
    <message>
        <source>Patent</source>
        <translation>Patente</translation>
    </message>
    <message>
        <source>Your teapot pours without dripping, and nations rejoice.</source>
        <translation>Tu tetera sirve sin gotear y las naciones lo celebran.</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Your friends buy in before they know what you make.</source>
        <translation>Tus amigos invierten antes de saber qué fabricas.</translation>
    </message>
    <message>
        <source>Burnout</source>
        <translation>Agotamiento</translation>
    </message>
    <message>
        <source>The doctor prescribes a month of looking at ducks.</source>
        <translation>El médico te receta un mes de mirar patos.</translation>
    </message>
    <message>
        <source>Buyout</source>
        <translation>La gran venta</translation>
    </message>
    <message>
        <source>A giant firm pays you handsomely to go and sit down.</source>
        <translation>Una multinacional te paga muy bien por irte a descansar.</translation>
    </message>
    <message>
        <source>Keynote</source>
        <translation>Conferencia</translation>
    </message>
    <message>
        <source>You tell a full hall that it was all part of the plan.</source>
        <translation>Ante una sala llena, dices que todo era parte del plan.</translation>
    </message>
    <message>
        <source>Reunion</source>
        <translation>Reencuentro</translation>
    </message>
    <message>
        <source>Everyone else has aged, poor things.</source>
        <translation>Todos los demás han envejecido, pobrecitos.</translation>
    </message>
    <message>
        <source>Dream car</source>
        <translation>Auto soñado</translation>
    </message>
    <message>
        <source>It does nought to hedge in four seconds.</source>
        <translation>Pasa de cero a arbusto en cuatro segundos.</translation>
    </message>
    <message>
        <source>You have started to call the new manager &quot;dear&quot;.</source>
        <translation>Ya llamas «criatura» al nuevo jefe.</translation>
    </message>
    <message>
        <source>Memoirs</source>
        <translation>Memorias</translation>
    </message>
    <message>
        <source>Your relatives buy every copy, just to be safe.</source>
        <translation>Tu familia compra todos los ejemplares, por si acaso.</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Monopatín</translation>
    </message>
    <message>
        <source>You were only showing the youngsters how it is done.</source>
        <translation>Solo querías enseñar a los jóvenes cómo se hace.</translation>
    </message>
    <message>
        <source>Anniversary</source>
        <translation>Aniversario</translation>
    </message>
    <message>
        <source>You hire the same band, and they have not improved.</source>
        <translation>Contratas a la misma orquesta, y no ha mejorado.</translation>
    </message>
    <message>
        <source>Plant an oak</source>
        <translation>Plantas un roble</translation>
    </message>
    <message>
        <source>Somebody you will never meet is going to love the shade.</source>
        <translation>A alguien que nunca conocerás le encantará su sombra.</translation>
    </message>
    <message>
        <source>Cruise</source>
        <translation>Crucero</translation>
    </message>
    <message>
        <source>You go round the world and mostly remember the buffet.</source>
        <translation>Das la vuelta al mundo y recuerdas sobre todo el bufé.</translation>
    </message>
    <message>
        <source>Last payday</source>
        <translation>Último sueldo</translation>
    </message>
    <message>
        <source>You hand in your badge and keep the good stapler.</source>
        <translation>Entregas tu credencial y te quedas las tijeras buenas.</translation>
    </message>
    <message>
        <source>Last tax</source>
        <translation>Último impuesto</translation>
    </message>
    <message>
        <source>The tax office sends a card to say that it will miss you.</source>
        <translation>Hacienda te escribe para decir que te echará de menos.</translation>
    </message>
    <message>
        <source>Pension</source>
        <translation>Pensión</translation>
    </message>
    <message>
        <source>A scheme you forgot has not forgotten you.</source>
        <translation>Un plan que olvidaste no se olvidó de ti.</translation>
    </message>
    <message>
        <source>Yard sale</source>
        <translation>Venta de garaje</translation>
    </message>
    <message>
        <source>Your clutter sets off to become somebody else&apos;s.</source>
        <translation>Tus trastos se van a ser los trastos de otro.</translation>
    </message>
    <message>
        <source>Six hens</source>
        <translation>Seis gallinas</translation>
    </message>
    <message>
        <source>You name them all, so that settles that.</source>
        <translation>Les pones nombre a todas, y adiós al caldo.</translation>
    </message>
    <message>
        <source>Honey stall</source>
        <translation>Puesto de miel</translation>
    </message>
    <message>
        <source>The bees do the work and you do the chatting.</source>
        <translation>Las abejas ponen el trabajo y tú, la charla.</translation>
    </message>
    <message>
        <source>Countryside Acres</source>
        <translation>Villa Campestre</translation>
    </message>
    <message>
        <source>The kettle is on, the porch faces west, and nothing is due.</source>
        <translation>Hay café, el porche da al atardecer y nada corre prisa.</translation>
    </message>
    <message>
        <source>Gate pass</source>
        <translation>Pase de entrada</translation>
    </message>
    <message>
        <source>Even the gravel here has been to a good school.</source>
        <translation>Aquí hasta la grava fue a un buen colegio.</translation>
    </message>
    <message>
        <source>Croquet bet</source>
        <translation>Reto de cróquet</translation>
    </message>
    <message>
        <source>You turn out to be ruthless with a mallet.</source>
        <translation>Resulta que con un mazo no tienes piedad.</translation>
    </message>
    <message>
        <source>Monogram</source>
        <translation>Monograma</translation>
    </message>
    <message>
        <source>Your towels will never again wonder whose they are.</source>
        <translation>Tus toallas ya nunca dudarán de quién son.</translation>
    </message>
    <message>
        <source>Millionaire Estates</source>
        <translation>Villa Millonaria</translation>
    </message>
    <message>
        <source>You settle in by the pool and peek at the neighbours&apos; yachts.</source>
        <translation>Te instalas junto a la piscina y espías los yates vecinos.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>You have a full tank, a packed lunch and no idea.</source>
        <translation>Llevas el tanque lleno, algo de comer y ni idea.</translation>
    </message>
    <message>
        <source>Go to college</source>
        <translation>Ir a estudiar</translation>
    </message>
    <message>
        <source>Start work</source>
        <translation>Ir a trabajar</translation>
    </message>
    <message>
        <source>Spare room</source>
        <translation>Cuarto libre</translation>
    </message>
    <message>
        <source>The spare room could hold a cot or a great many suitcases.</source>
        <translation>En el cuarto libre cabe una cuna o un montón de maletas.</translation>
    </message>
    <message>
        <source>Raise a family</source>
        <translation>Formar familia</translation>
    </message>
    <message>
        <source>See the world</source>
        <translation>Ver mundo</translation>
    </message>
    <message>
        <source>Big idea</source>
        <translation>Gran idea</translation>
    </message>
    <message>
        <source>You wake at three with an idea, and a perfectly good job.</source>
        <translation>Despiertas a las tres con una idea y un empleo nada malo.</translation>
    </message>
    <message>
        <source>Keep the day job</source>
        <translation>Seguir igual</translation>
    </message>
    <message>
        <source>Start a company</source>
        <translation>Crear empresa</translation>
    </message>
    <message>
        <source>Retirement</source>
        <translation>Jubilación</translation>
    </message>
    <message>
        <source>You give the alarm clock to somebody who needs it.</source>
        <translation>Regalas el despertador a alguien que lo necesite.</translation>
    </message>
    <message>
        <source>Baker</source>
        <translation>Panadero/a</translation>
    </message>
    <message>
        <source>Bus driver</source>
        <translation>Chofer</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>Jardinero/a</translation>
    </message>
    <message>
        <source>Mechanic</source>
        <translation>Mecánico/a</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Stunt double</source>
        <translation>Doble de cine</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Docente</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Veterinario/a</translation>
    </message>
    <message>
        <source>Architect</source>
        <translation>Arquitecto/a</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Ingeniero/a</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Médico/a</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronauta</translation>
    </message>
    <message>
        <source>Vintage caravan</source>
        <translation>Caravana retro</translation>
    </message>
    <message>
        <source>Houseboat</source>
        <translation>Casa flotante</translation>
    </message>
    <message>
        <source>Log cabin</source>
        <translation>Cabaña</translation>
    </message>
    <message>
        <source>Crooked cottage</source>
        <translation>Casita torcida</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Casa urbana</translation>
    </message>
    <message>
        <source>Old windmill</source>
        <translation>Viejo molino</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Beach villa</source>
        <translation>Villa de playa</translation>
    </message>
    <message>
        <source>Very small castle</source>
        <translation>Castillo diminuto</translation>
    </message>
    <message>
        <source>Taught a parrot manners</source>
        <translation>Educó a un loro</translation>
    </message>
    <message>
        <source>Kept a fern alive</source>
        <translation>Mantuvo vivo un helecho</translation>
    </message>
    <message>
        <source>Folded a fitted sheet</source>
        <translation>Dobló una sábana ajustable</translation>
    </message>
    <message>
        <source>Won the pie contest</source>
        <translation>Hizo el mejor pastel</translation>
    </message>
    <message>
        <source>Learned the cello</source>
        <translation>Aprendió violonchelo</translation>
    </message>
    <message>
        <source>Swam the lake</source>
        <translation>Cruzó el lago a nado</translation>
    </message>
    <message>
        <source>Built a tree house</source>
        <translation>Hizo una casa del árbol</translation>
    </message>
    <message>
        <source>Wrote a lullaby</source>
        <translation>Compuso un arrullo</translation>
    </message>
    <message>
        <source>Saved the library</source>
        <translation>Salvó la biblioteca</translation>
    </message>
    <message>
        <source>Named a beetle</source>
        <translation>Bautizó un escarabajo</translation>
    </message>
    <message>
        <source>Coached the underdogs</source>
        <translation>Entrenó a los colistas</translation>
    </message>
    <message>
        <source>Painted the town mural</source>
        <translation>Pintó el mural del pueblo</translation>
    </message>
    <message>
        <source>Sailed an ocean</source>
        <translation>Cruzó un océano</translation>
    </message>
    <message>
        <source>Opened an animal shelter</source>
        <translation>Abrió un refugio animal</translation>
    </message>
    <message>
        <source>Found a comet</source>
        <translation>Descubrió un cometa</translation>
    </message>
    <message>
        <source>Planted a forest</source>
        <translation>Plantó un bosque</translation>
    </message>
    <message>
        <source>Cured hiccups</source>
        <translation>Curó el hipo</translation>
    </message>
    <message>
        <source>Brought back the otters</source>
        <translation>Hizo volver a las nutrias</translation>
    </message>
    <message>
        <source>Ended a family feud</source>
        <translation>Reconcilió a la familia</translation>
    </message>
    <message>
        <source>Was there when it mattered</source>
        <translation>Estuvo cuando hizo falta</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>This host has reached its limit of %1 connections.</source>
        <translation>Este anfitrión alcanzó su límite de %1 conexiones.</translation>
    </message>
    <message>
        <source>A message is limited to %1 KiB.</source>
        <translation>Un mensaje se limita a %1 KiB.</translation>
    </message>
</context>
<context>
    <name>LobbyChanges</name>
    <message>
        <source>The game is now %1.</source>
        <translation>Ahora el juego es %1.</translation>
    </message>
    <message>
        <source>%1: now %2.</source>
        <translation>%1: ahora %2.</translation>
    </message>
    <message>
        <source>The table&apos;s settings have changed.</source>
        <translation>Los ajustes de la mesa han cambiado.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 ahora se llama %2.</translation>
    </message>
    <message>
        <source>%1&apos;s level is now: %2.</source>
        <translation>El nivel de %1 ahora es: %2.</translation>
    </message>
    <message>
        <source>%1&apos;s colour is now: %2.</source>
        <translation>El color de %1 ahora es: %2.</translation>
    </message>
    <message>
        <source>%1&apos;s token is now: %2.</source>
        <translation>La ficha de %1 ahora es: %2.</translation>
    </message>
    <message>
        <source>%1 no longer has a seat.</source>
        <translation>%1 ya no tiene asiento.</translation>
    </message>
    <message>
        <source>%1 has taken a seat.</source>
        <translation>%1 ha tomado asiento.</translation>
    </message>
    <message>
        <source>The order is now %1.</source>
        <translation>El orden ahora es %1.</translation>
    </message>
</context>
<context>
    <name>LobbyEditor</name>
    <message>
        <source>Someone here uses another program, which cannot follow this change.</source>
        <translation>Alguien usa otro programa, que no puede seguir este cambio.</translation>
    </message>
    <message>
        <source>The order must name each player once.</source>
        <translation>El orden debe nombrar a cada jugador una vez.</translation>
    </message>
    <message>
        <source>Only %1 can change that.</source>
        <translation>Solo %1 puede cambiar eso.</translation>
    </message>
    <message>
        <source>%1 is not a bot.</source>
        <translation>%1 no es un bot.</translation>
    </message>
    <message>
        <source>Someone here is already called %1.</source>
        <translation>Aquí ya hay alguien que se llama %1.</translation>
    </message>
    <message>
        <source>At this table each seat has its own colour and token.</source>
        <translation>En esta mesa cada asiento tiene su color y su ficha.</translation>
    </message>
    <message>
        <source>There is no such colour or token.</source>
        <translation>No existe ese color o esa ficha.</translation>
    </message>
    <message>
        <source>%1 has chosen that.</source>
        <translation>Eso ya lo ha elegido %1.</translation>
    </message>
</context>
<context>
    <name>LogGrouper</name>
    <message>
        <source>%1 Last roll: %2</source>
        <translation>%1 Última tirada: %2</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Board games with friends on the LAN, or against bots.</source>
        <translation>Juegos de mesa con amigos en la red local o contra bots.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Starts at choosing a game to host.</source>
        <translation>Empieza por elegir el juego de una partida nueva.</translation>
    </message>
    <message>
        <source>Joins the host at this address.</source>
        <translation>Se une al anfitrión de esta dirección.</translation>
    </message>
    <message>
        <source>Starts a game against bots, such as connect-four.</source>
        <translation>Inicia un juego contra bots, como connect-four.</translation>
    </message>
    <message>
        <source>Plays under this name.</source>
        <translation>Juega con este nombre.</translation>
    </message>
    <message>
        <source>Where games and settings are kept.</source>
        <translation>Dónde se guardan las partidas y los ajustes.</translation>
    </message>
    <message>
        <source>Opens this saved game, or PGN or PDN file.</source>
        <translation>Abre esta partida guardada o este archivo PGN o PDN.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Argumento inesperado: «%1».</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>No existe el archivo «%1».</translation>
    </message>
    <message>
        <source>Opens this lan-games:// invitation.</source>
        <translation>Abre esta invitación lan-games://.</translation>
    </message>
    <message>
        <source>Give only one of --host, --join, --solo, a file and a link.</source>
        <translation>Indica solo una opción: --host, --join, --solo, un archivo o un enlace.</translation>
    </message>
    <message>
        <source>LAN Games cannot open a window, because no display answers or Qt&apos;s plugin for it is missing (%1).</source>
        <translation>LAN Games no puede abrir una ventana porque ninguna pantalla responde o falta el complemento de Qt para ella (%1).</translation>
    </message>
</context>
<context>
    <name>ManualText</name>
    <message>
        <source>The manual has nothing with these words.</source>
        <translation>El manual no tiene nada con estas palabras.</translation>
    </message>
    <message>
        <source>At this table</source>
        <translation>En esta mesa</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Regla de la casa</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Oficial</translation>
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
        <translation>No es otra persona de esta mesa.</translation>
    </message>
    <message>
        <source>%1 has a seat at this table.</source>
        <translation>%1 tiene un asiento en esta mesa.</translation>
    </message>
    <message>
        <source>No person sits in that seat.</source>
        <translation>En ese asiento no hay una persona.</translation>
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
        <translation>un mazo tiene de 1 a %1 cartas.</translation>
    </message>
    <message>
        <source>another card has the same id.</source>
        <translation>otra carta tiene el mismo id.</translation>
    </message>
    <message>
        <source>it must be railroad or utility.</source>
        <translation>debe ser railroad o utility.</translation>
    </message>
    <message>
        <source>Monopoly</source>
        <translation>Monopoly</translation>
    </message>
    <message>
        <source>Buy, trade and build until you are the last one who can pay the rent.</source>
        <translation>Compra, negocia y construye hasta que solo tú puedas pagar el alquiler.</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Tirar los dados</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Do not buy</source>
        <translation>No comprar</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Pujar</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>Pay the fine</source>
        <translation>Pagar la multa</translation>
    </message>
    <message>
        <source>Use a jail card</source>
        <translation>Usar carta de libertad</translation>
    </message>
    <message>
        <source>Accept the offer</source>
        <translation>Aceptar la oferta</translation>
    </message>
    <message>
        <source>Reject the offer</source>
        <translation>Rechazar la oferta</translation>
    </message>
    <message>
        <source>Take the offer back</source>
        <translation>Retirar la oferta</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Sell a building</source>
        <translation>Vender un edificio</translation>
    </message>
    <message>
        <source>Mortgage</source>
        <translation>Hipotecar</translation>
    </message>
    <message>
        <source>Lift a mortgage</source>
        <translation>Levantar hipoteca</translation>
    </message>
    <message>
        <source>Offer a trade</source>
        <translation>Ofrecer un trato</translation>
    </message>
    <message>
        <source>Declare bankruptcy</source>
        <translation>Declarar la quiebra</translation>
    </message>
    <message>
        <source>You are out of the game.</source>
        <translation>Estás fuera de la partida.</translation>
    </message>
    <message>
        <source>You have rolled already.</source>
        <translation>Ya tiraste.</translation>
    </message>
    <message>
        <source>Roll the dice first.</source>
        <translation>Tira primero los dados.</translation>
    </message>
    <message>
        <source>Buy or decline this deed first.</source>
        <translation>Primero compra o rechaza esta propiedad.</translation>
    </message>
    <message>
        <source>The auction has to end first.</source>
        <translation>Primero debe terminar la subasta.</translation>
    </message>
    <message>
        <source>A debt has to be settled first.</source>
        <translation>Primero hay que saldar una deuda.</translation>
    </message>
    <message>
        <source>Nothing is for sale now.</source>
        <translation>Ahora no hay nada en venta.</translation>
    </message>
    <message>
        <source>You do not have enough cash.</source>
        <translation>No tienes suficiente dinero.</translation>
    </message>
    <message>
        <source>You need that cash for your bid.</source>
        <translation>Necesitas ese dinero para tu puja.</translation>
    </message>
    <message>
        <source>There is no auction now.</source>
        <translation>Ahora no hay subasta.</translation>
    </message>
    <message>
        <source>You have passed in this auction.</source>
        <translation>Ya pasaste en esta subasta.</translation>
    </message>
    <message>
        <source>Yours is the highest bid.</source>
        <translation>Tu puja es la más alta.</translation>
    </message>
    <message>
        <source>A bid must reach the minimum and beat the highest.</source>
        <translation>Una puja debe alcanzar el mínimo y superar la más alta.</translation>
    </message>
    <message>
        <source>You are not in jail.</source>
        <translation>No estás en la cárcel.</translation>
    </message>
    <message>
        <source>You do not have such a jail card.</source>
        <translation>No tienes esa carta de libertad.</translation>
    </message>
    <message>
        <source>There is no deed at that position.</source>
        <translation>No hay propiedad en esa posición.</translation>
    </message>
    <message>
        <source>That deed is not yours.</source>
        <translation>Esa propiedad no es tuya.</translation>
    </message>
    <message>
        <source>Only streets can be built on.</source>
        <translation>Solo se puede construir en las calles.</translation>
    </message>
    <message>
        <source>You need the whole colour group to build.</source>
        <translation>Necesitas todo el grupo de color para construir.</translation>
    </message>
    <message>
        <source>Lift this group&apos;s mortgages first.</source>
        <translation>Levanta primero las hipotecas de este grupo.</translation>
    </message>
    <message>
        <source>Build evenly: the group&apos;s other streets come first.</source>
        <translation>Construye por igual: antes van las otras calles del grupo.</translation>
    </message>
    <message>
        <source>Sell evenly: the group&apos;s other streets come first.</source>
        <translation>Vende por igual: antes van las otras calles del grupo.</translation>
    </message>
    <message>
        <source>That street has its hotel.</source>
        <translation>Esa calle ya tiene hotel.</translation>
    </message>
    <message>
        <source>The bank has no houses left.</source>
        <translation>A la banca no le quedan casas.</translation>
    </message>
    <message>
        <source>The bank has no hotels left.</source>
        <translation>A la banca no le quedan hoteles.</translation>
    </message>
    <message>
        <source>Nothing is built there.</source>
        <translation>Ahí no hay nada construido.</translation>
    </message>
    <message>
        <source>The group&apos;s buildings have to be sold first.</source>
        <translation>Primero hay que vender los edificios del grupo.</translation>
    </message>
    <message>
        <source>That deed is mortgaged already.</source>
        <translation>Esa propiedad ya está hipotecada.</translation>
    </message>
    <message>
        <source>That deed is not mortgaged.</source>
        <translation>Esa propiedad no está hipotecada.</translation>
    </message>
    <message>
        <source>This table plays without trading.</source>
        <translation>En esta mesa se juega sin tratos.</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>Hay otra oferta esperando respuesta.</translation>
    </message>
    <message>
        <source>There is no such offer.</source>
        <translation>Esa oferta no existe.</translation>
    </message>
    <message>
        <source>Trade with another player who is still in the game.</source>
        <translation>Negocia con otra persona que siga en la partida.</translation>
    </message>
    <message>
        <source>The trade is empty.</source>
        <translation>El trato está vacío.</translation>
    </message>
    <message>
        <source>An amount cannot be negative.</source>
        <translation>Una cantidad no puede ser negativa.</translation>
    </message>
    <message>
        <source>A deed is listed twice.</source>
        <translation>Una propiedad aparece dos veces.</translation>
    </message>
    <message>
        <source>The other player does not own that deed.</source>
        <translation>La otra persona no tiene esa propiedad.</translation>
    </message>
    <message>
        <source>The other player does not have enough cash.</source>
        <translation>La otra persona no tiene suficiente dinero.</translation>
    </message>
    <message>
        <source>The other player does not have such a jail card.</source>
        <translation>La otra persona no tiene esa carta de libertad.</translation>
    </message>
    <message>
        <source>A player in debt cannot trade away what the debt needs.</source>
        <translation>Quien tiene una deuda no puede ceder lo que necesita para pagarla.</translation>
    </message>
    <message>
        <source>%1 rolled %2 and %3.</source>
        <translation>%1 sacó %2 y %3.</translation>
    </message>
    <message>
        <source>Doubles: %1 rolls again.</source>
        <translation>Dobles: %1 vuelve a tirar.</translation>
    </message>
    <message>
        <source>%1 collected a salary of %2.</source>
        <translation>%1 cobró un sueldo de %2.</translation>
    </message>
    <message>
        <source>%1 landed on %2.</source>
        <translation>%1 cayó en %2.</translation>
    </message>
    <message>
        <source>%1 drew: %2</source>
        <translation>%1 sacó: %2</translation>
    </message>
    <message>
        <source>%1 went to jail.</source>
        <translation>%1 fue a la cárcel.</translation>
    </message>
    <message>
        <source>%1 paid the fine of %2.</source>
        <translation>%1 pagó la multa de %2.</translation>
    </message>
    <message>
        <source>%1 used a jail card.</source>
        <translation>%1 usó una carta de libertad.</translation>
    </message>
    <message>
        <source>%1 is out of jail.</source>
        <translation>%1 salió de la cárcel.</translation>
    </message>
    <message>
        <source>%1 stays in jail.</source>
        <translation>%1 sigue en la cárcel.</translation>
    </message>
    <message>
        <source>%1 did not buy %2.</source>
        <translation>%1 no compró %2.</translation>
    </message>
    <message>
        <source>%1 bought %2 for %3.</source>
        <translation>%1 compró %2 por %3.</translation>
    </message>
    <message>
        <source>%1 owns the whole %2 group!</source>
        <translation>¡%1 tiene todo el grupo %2!</translation>
    </message>
    <message>
        <source>%1 is up for auction.</source>
        <translation>%1 sale a subasta.</translation>
    </message>
    <message>
        <source>%1 bid %2.</source>
        <translation>%1 pujó %2.</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 pasó.</translation>
    </message>
    <message>
        <source>%1 won %2 for %3.</source>
        <translation>%1 se llevó %2 por %3.</translation>
    </message>
    <message>
        <source>Nobody bid, so the bank keeps %1.</source>
        <translation>Nadie pujó: la banca se queda con %1.</translation>
    </message>
    <message>
        <source>%1 paid %2 rent to %3.</source>
        <translation>%1 pagó %2 de alquiler a %3.</translation>
    </message>
    <message>
        <source>%1 collected %2.</source>
        <translation>%1 cobró %2.</translation>
    </message>
    <message>
        <source>%1 won the jackpot of %2!</source>
        <translation>¡%1 ganó el premio de %2!</translation>
    </message>
    <message>
        <source>%1 owes %2 and has to raise cash.</source>
        <translation>%1 debe %2 y tiene que reunir dinero.</translation>
    </message>
    <message>
        <source>%1 mortgaged %2 for %3.</source>
        <translation>%1 hipotecó %2 por %3.</translation>
    </message>
    <message>
        <source>%1 lifted the mortgage on %2 for %3.</source>
        <translation>%1 levantó la hipoteca de %2 por %3.</translation>
    </message>
    <message>
        <source>%1 offers %2 this: %3, for %4.</source>
        <translation>%1 ofrece a %2: %3, a cambio de %4.</translation>
    </message>
    <message>
        <source>Deal! %1 gave %2 this: %3, for %4.</source>
        <translation>¡Trato hecho! %1 dio a %2: %3, a cambio de %4.</translation>
    </message>
    <message>
        <source>%1 turned down the offer of %2.</source>
        <translation>%1 rechazó la oferta de %2.</translation>
    </message>
    <message>
        <source>The offer of %1 is off.</source>
        <translation>La oferta de %1 queda anulada.</translation>
    </message>
    <message>
        <source>%1 paid %2 to %3.</source>
        <translation>%1 pagó %2 a %3.</translation>
    </message>
    <message>
        <source>%1 paid %2 in tax.</source>
        <translation>%1 pagó %2 de impuestos.</translation>
    </message>
    <message>
        <source>%1 paid %2 interest on mortgages.</source>
        <translation>%1 pagó %2 de intereses por hipotecas.</translation>
    </message>
    <message>
        <source>%1 paid %2 to the bank.</source>
        <translation>%1 pagó %2 a la banca.</translation>
    </message>
    <message>
        <source>%1 built a hotel on %2.</source>
        <translation>%1 construyó un hotel en %2.</translation>
    </message>
    <message>
        <source>%1 built a house on %2.</source>
        <translation>%1 construyó una casa en %2.</translation>
    </message>
    <message>
        <source>%1 sold the hotel on %2 for %3.</source>
        <translation>%1 vendió el hotel de %2 por %3.</translation>
    </message>
    <message>
        <source>%1 sold housing on %2 for %3.</source>
        <translation>%1 vendió viviendas de %2 por %3.</translation>
    </message>
    <message>
        <source>%1 is bankrupt. Everything goes to %2.</source>
        <translation>%1 está en quiebra. Todo pasa a %2.</translation>
    </message>
    <message>
        <source>%1 is bankrupt.</source>
        <translation>%1 está en quiebra.</translation>
    </message>
    <message>
        <source>a jail card</source>
        <translation>una carta de libertad</translation>
    </message>
    <message numerus="yes">
        <source>%n jail cards</source>
        <translation>
            <numerusform>%n carta de libertad</numerusform>
            <numerusform>%n cartas de libertad</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marrón</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>celeste</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation>azul oscuro</translation>
    </message>
    <message>
        <source>That auction is over. Another deed is being auctioned.</source>
        <translation>Esa subasta ha terminado. Se subasta otra propiedad.</translation>
    </message>
    <message>
        <source>That offer is gone. Another is waiting for your answer.</source>
        <translation>Esa oferta ya no existe. Hay otra esperando tu respuesta.</translation>
    </message>
    <message>
        <source>The offer has just changed. Read it, and answer again.</source>
        <translation>La oferta acaba de cambiar. Léela y responde de nuevo.</translation>
    </message>
    <message>
        <source>%1 collected a double salary of %2.</source>
        <translation>%1 cobró un sueldo doble de %2.</translation>
    </message>
    <message>
        <source>%1 was dealt %2.</source>
        <translation>A %1 le tocó en el reparto: %2.</translation>
    </message>
    <message>
        <source>%1 is in jail, and gets no rent.</source>
        <translation>%1 está en la cárcel y no cobra alquiler.</translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation>Comprar %1</translation>
    </message>
    <message>
        <source>Buying %3 gives an estimated %1 chance of winning, and letting it go %2.</source>
        <translation>Comprar %3 da una probabilidad estimada de ganar del %1, y dejarla pasar, del %2.</translation>
    </message>
    <message>
        <source>Keeping the cash gives an estimated %1 chance of winning, and buying %3 only %2.</source>
        <translation>Guardar el dinero da una probabilidad estimada de ganar del %1, y comprar %3, solo del %2.</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>Pujar %1</translation>
    </message>
    <message>
        <source>Bidding on for %3 gives an estimated %1 chance of winning, and passing %2.</source>
        <translation>Seguir pujando por %3 da una probabilidad estimada de ganar del %1, y pasar, del %2.</translation>
    </message>
    <message>
        <source>Passing gives an estimated %1 chance of winning, and paying that much for %3 only %2.</source>
        <translation>Pasar da una probabilidad estimada de ganar del %1, y pagar tanto por %3, solo del %2.</translation>
    </message>
    <message>
        <source>Taking %3 gives an estimated %1 chance of winning, and turning the offer down %2.</source>
        <translation>Aceptar %3 da una probabilidad estimada de ganar del %1, y rechazar la oferta, del %2.</translation>
    </message>
    <message>
        <source>Turn the offer down</source>
        <translation>Rechazar la oferta</translation>
    </message>
    <message>
        <source>Keeping %3 gives an estimated %1 chance of winning, and this trade only %2.</source>
        <translation>Conservar %3 da una probabilidad estimada de ganar del %1, y este intercambio, solo del %2.</translation>
    </message>
    <message>
        <source>Make no offer</source>
        <translation>No hacer ninguna oferta</translation>
    </message>
    <message>
        <source>Sell nothing</source>
        <translation>No vender nada</translation>
    </message>
    <message>
        <source>Keeping the buildings on %3 gives an estimated %1 chance of winning, and selling %2.</source>
        <translation>Conservar los edificios de %3 da una probabilidad estimada de ganar del %1, y venderlos, del %2.</translation>
    </message>
    <message>
        <source>Build on %1</source>
        <translation>Construir en %1</translation>
    </message>
    <message>
        <source>Building now, starting on %3, gives an estimated %1 chance of winning, and waiting a round %2.</source>
        <translation>Construir ya, empezando por %3, da una probabilidad estimada de ganar del %1, y esperar una ronda, del %2.</translation>
    </message>
</context>
<context>
    <name>MonopolyBoard</name>
    <message>
        <source>Go</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Community Chest</source>
        <translation>Caja de Comunidad</translation>
    </message>
    <message>
        <source>Income Tax</source>
        <translation>Impuesto de renta</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Jail / Just Visiting</source>
        <translation>Cárcel / De visita</translation>
    </message>
    <message>
        <source>Electric Company</source>
        <translation>Compañía eléctrica</translation>
    </message>
    <message>
        <source>Free Parking</source>
        <translation>Parada libre</translation>
    </message>
    <message>
        <source>Water Works</source>
        <translation>Compañía de aguas</translation>
    </message>
    <message>
        <source>Go to Jail</source>
        <translation>Ve a la cárcel</translation>
    </message>
    <message>
        <source>Luxury Tax</source>
        <translation>Impuesto de lujo</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>En quiebra</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>in jail</source>
        <translation>en la cárcel</translation>
    </message>
    <message>
        <source>jail card</source>
        <translation>carta de libertad</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>total %1</translation>
    </message>
    <message>
        <source>You are out of the game.</source>
        <translation>Estás fuera de la partida.</translation>
    </message>
    <message>
        <source>You have %1 in cash, and are worth %2.</source>
        <translation>Tienes %1 en efectivo y un patrimonio de %2.</translation>
    </message>
    <message>
        <source>You are in jail.</source>
        <translation>Estás en la cárcel.</translation>
    </message>
    <message>
        <source>You are on %1</source>
        <translation>Estás en %1</translation>
    </message>
    <message>
        <source>Jail cards</source>
        <translation>Cartas de libertad</translation>
    </message>
    <message>
        <source>Your deeds</source>
        <translation>Tus propiedades</translation>
    </message>
    <message>
        <source>Highest bid</source>
        <translation>Puja más alta</translation>
    </message>
    <message>
        <source>Your token is here. Roll the dice to move it, buy streets and collect rent. The richest player at the end wins.</source>
        <translation>Tu ficha está aquí. Tira los dados para moverla, compra calles y cobra alquileres. Gana quien sea más rico al final.</translation>
    </message>
    <message>
        <source>Your token is here. Roll the dice to move it, buy streets and collect rent. You win when all the others have run out of money.</source>
        <translation>Tu ficha está aquí. Tira los dados para moverla, compra calles y cobra alquileres. Ganas cuando los demás se quedan sin dinero.</translation>
    </message>
    <message>
        <source>Nobody owns this yet. If you buy it, other players pay you rent when they stop here.</source>
        <translation>Esto aún no es de nadie. Si lo compras, los demás te pagan alquiler cuando caen aquí.</translation>
    </message>
    <message>
        <source>You are in jail. To get out, roll a double, pay the fine or use a jail card.</source>
        <translation>Estás en la cárcel. Para salir, saca dobles, paga la multa o usa una tarjeta de salida.</translation>
    </message>
    <message>
        <source>Short of money? The bank lends you some if you mortgage what you own. It earns no rent until you pay that back.</source>
        <translation>¿Te falta dinero? El banco te presta si hipotecas algo tuyo. No dará alquiler hasta que lo devuelvas.</translation>
    </message>
    <message>
        <source>Each ring marks something that another player owns. If you stop there, you pay rent.</source>
        <translation>Lo que está marcado es de otro jugador. Si caes ahí, pagas alquiler.</translation>
    </message>
    <message>
        <source>Own every street of one colour, and you can build houses on them. Houses bring much more rent.</source>
        <translation>Si tienes todas las calles de un color, puedes construir casas. Las casas dan mucho más alquiler.</translation>
    </message>
    <message>
        <source>An auction! Everyone may bid for this, and the highest bid buys it. If you pass, you cannot bid for it again.</source>
        <translation>¡Una subasta! Todos pueden pujar, y la puja más alta se lo lleva. Si pasas, ya no puedes pujar por esto.</translation>
    </message>
    <message>
        <source>Each time you go round the board and pass this corner, the bank pays you %1.</source>
        <translation>Cada vez que das la vuelta al tablero y pasas por esta esquina, el banco te paga %1.</translation>
    </message>
</context>
<context>
    <name>MonopolyCards</name>
    <message>
        <source>A tailwind all the way. Advance to Go.</source>
        <translation>Vas viento en popa. Avanza hasta la Salida.</translation>
    </message>
    <message>
        <source>A window seat is free. Advance to Reading Railroad.</source>
        <translation>Queda un asiento de ventanilla. Avanza hasta Reading Railroad.</translation>
    </message>
    <message>
        <source>Your cat was last seen at St. Charles Place. Advance there.</source>
        <translation>Vieron a tu gato en St. Charles Place. Avanza hasta allí.</translation>
    </message>
    <message>
        <source>You hear a street party. Advance to Illinois Avenue.</source>
        <translation>Oyes una fiesta en la calle. Avanza hasta Illinois Avenue.</translation>
    </message>
    <message>
        <source>The doctor prescribes sea air. Advance to Boardwalk.</source>
        <translation>El médico te receta aire de mar. Avanza hasta Boardwalk.</translation>
    </message>
    <message>
        <source>Your meter is spinning. Go on to the next utility; its owner gets ten times a fresh roll.</source>
        <translation>Tu medidor se dispara. Ve al próximo servicio público; su dueño cobra diez veces una nueva tirada.</translation>
    </message>
    <message>
        <source>You board without a ticket. Go on to the next railroad; its owner gets double rent.</source>
        <translation>Subes al tren sin pagar. Ve al próximo ferrocarril; su dueño cobra alquiler doble.</translation>
    </message>
    <message>
        <source>Rush hour! Go on to the next railroad; its owner gets double rent.</source>
        <translation>¡Qué gentío! Ve al próximo ferrocarril; su dueño cobra alquiler doble.</translation>
    </message>
    <message>
        <source>There is money in last winter&apos;s coat. Collect $50.</source>
        <translation>Hay dinero en el abrigo del invierno pasado. Cobra 50&#xa0;$.</translation>
    </message>
    <message>
        <source>A film crew rents your front door. Collect $150.</source>
        <translation>Alquilan tu puerta para una película. Cobra 150&#xa0;$.</translation>
    </message>
    <message>
        <source>That library book was due in spring. Pay $15.</source>
        <translation>Ese libro de la biblioteca vencía en primavera. Paga 15&#xa0;$.</translation>
    </message>
    <message>
        <source>You said dinner was on you, and they heard. Pay each player $50.</source>
        <translation>Dijiste que invitabas a cenar, y te oyeron. Paga 50&#xa0;$ a cada jugador.</translation>
    </message>
    <message>
        <source>You left your umbrella behind. Go back three squares.</source>
        <translation>Olvidaste el paraguas. Retrocede tres casillas.</translation>
    </message>
    <message>
        <source>Hail finds every roof. Pay $25 for each house and $100 for each hotel.</source>
        <translation>El granizo no perdona un tejado. Paga 25&#xa0;$ por casa y 100&#xa0;$ por hotel.</translation>
    </message>
    <message>
        <source>You were seen fishing coins from the fountain. Off to jail, with no salary.</source>
        <translation>Te vieron pescar monedas en la fuente. A la cárcel, sin sueldo.</translation>
    </message>
    <message>
        <source>The warden drops a key. Keep it until you want to leave jail.</source>
        <translation>Al guardia se le cae una llave. Guárdala hasta que quieras salir de la cárcel.</translation>
    </message>
    <message>
        <source>You lead the town parade. Advance to Go.</source>
        <translation>Encabezas el desfile del pueblo. Avanza hasta la Salida.</translation>
    </message>
    <message>
        <source>The painting in the attic is genuine. Collect $200.</source>
        <translation>El cuadro del desván es auténtico. Cobra 200&#xa0;$.</translation>
    </message>
    <message>
        <source>Your pumpkin is the largest at the fair. Collect $100.</source>
        <translation>Tu calabaza es la más grande de la feria. Cobra 100&#xa0;$.</translation>
    </message>
    <message>
        <source>The radio plays your jingle again. Collect $100.</source>
        <translation>La radio vuelve a poner tu melodía. Cobra 100&#xa0;$.</translation>
    </message>
    <message>
        <source>Somebody buys your exercise bike. Collect $50.</source>
        <translation>Alguien compra tu bicicleta estática. Cobra 50&#xa0;$.</translation>
    </message>
    <message>
        <source>You talk a parrot down from a tree. Collect $25.</source>
        <translation>Convences a un loro de bajar de un árbol. Cobra 25&#xa0;$.</translation>
    </message>
    <message>
        <source>You finally return the empty bottles. Collect $20.</source>
        <translation>Por fin devuelves las botellas vacías. Cobra 20&#xa0;$.</translation>
    </message>
    <message>
        <source>The sofa gives up its coins. Collect $10.</source>
        <translation>El sofá suelta sus monedas. Cobra 10&#xa0;$.</translation>
    </message>
    <message>
        <source>Your home run finds a window. Pay $50.</source>
        <translation>Tu golazo entra por una ventana. Paga 50&#xa0;$.</translation>
    </message>
    <message>
        <source>The toffee wins, and the dentist sends a bill. Pay $100.</source>
        <translation>Gana el caramelo y el dentista pasa factura. Paga 100&#xa0;$.</translation>
    </message>
    <message>
        <source>Your child takes up the tuba. Pay $150.</source>
        <translation>A tu peque le da por la tuba. Paga 150&#xa0;$.</translation>
    </message>
    <message>
        <source>Everyone pays to hear you sing, or to make you stop. Collect $50 from each player.</source>
        <translation>Todos pagan por oírte cantar, o por que pares. Cobra 50&#xa0;$ a cada jugador.</translation>
    </message>
    <message>
        <source>Your muffins sell out. Collect $10 from each player.</source>
        <translation>Vendes todos tus pastelitos. Cobra 10&#xa0;$ a cada jugador.</translation>
    </message>
    <message>
        <source>Woodpeckers move in. Pay $40 for each house and $115 for each hotel.</source>
        <translation>Llegan los pájaros carpinteros. Paga 40&#xa0;$ por casa y 115&#xa0;$ por hotel.</translation>
    </message>
    <message>
        <source>The mayor&apos;s statue has a moustache, and you have the paint. Off to jail, with no salary.</source>
        <translation>La estatua del alcalde tiene bigote, y tú, la pintura. A la cárcel, sin sueldo.</translation>
    </message>
    <message>
        <source>A cake arrives, oddly heavy. Keep it until you want to leave jail.</source>
        <translation>Llega un pastel que pesa demasiado. Guárdalo hasta que quieras salir de la cárcel.</translation>
    </message>
</context>
<context>
    <name>MonopolyConfig</name>
    <message>
        <source>a square&apos;s type cannot be changed.</source>
        <translation>no se puede cambiar el tipo de una casilla.</translation>
    </message>
    <message>
        <source>a street&apos;s group cannot be changed.</source>
        <translation>no se puede cambiar el grupo de una calle.</translation>
    </message>
    <message>
        <source>lifting a mortgage cannot cost less than it pays.</source>
        <translation>levantar una hipoteca no puede costar menos de lo que da.</translation>
    </message>
    <message>
        <source>it must be from 0 to %1.</source>
        <translation>debe estar entre 0 y %1.</translation>
    </message>
    <message>
        <source>this square has no such figure.</source>
        <translation>esta casilla no tiene ese valor.</translation>
    </message>
    <message>
        <source>this square cannot be moved.</source>
        <translation>esta casilla no se puede mover.</translation>
    </message>
</context>
<context>
    <name>MonopolyLook</name>
    <message>
        <source>Net worth</source>
        <translation>Patrimonio</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Oficial</translation>
    </message>
    <message>
        <source>Play until all but one are bankrupt.</source>
        <translation>Se juega hasta que quiebren todos menos uno.</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Partida corta</translation>
    </message>
    <message>
        <source>Rounds, then the richest wins</source>
        <translation>Rondas; luego gana el más rico</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Starting cash</source>
        <translation>Dinero inicial</translation>
    </message>
    <message>
        <source>Salary for passing Go</source>
        <translation>Sueldo al pasar por la Salida</translation>
    </message>
    <message>
        <source>Jackpot on Free Parking</source>
        <translation>Premio en Parada libre</translation>
    </message>
    <message>
        <source>Trading</source>
        <translation>Tratos</translation>
    </message>
    <message>
        <source>Auctions</source>
        <translation>Subastas</translation>
    </message>
    <message>
        <source>Lowest bid</source>
        <translation>Puja mínima</translation>
    </message>
    <message>
        <source>Seconds to bid (0: no limit)</source>
        <translation>Segundos para pujar (0: sin límite)</translation>
    </message>
    <message>
        <source>Income tax</source>
        <translation>Impuesto de renta</translation>
    </message>
    <message>
        <source>Pay a share of net worth if that is less</source>
        <translation>Pagar parte del patrimonio si es menos</translation>
    </message>
    <message>
        <source>That share, in per cent</source>
        <translation>Esa parte, en porcentaje</translation>
    </message>
    <message>
        <source>Luxury tax</source>
        <translation>Impuesto de lujo</translation>
    </message>
    <message>
        <source>Fine to leave jail</source>
        <translation>Multa para salir de la cárcel</translation>
    </message>
    <message>
        <source>Tries for doubles in jail</source>
        <translation>Intentos de dobles en la cárcel</translation>
    </message>
    <message>
        <source>Houses in the bank</source>
        <translation>Casas en la banca</translation>
    </message>
    <message>
        <source>Hotels in the bank</source>
        <translation>Hoteles en la banca</translation>
    </message>
    <message>
        <source>Buy a deed, or decline it</source>
        <translation>Comprar una propiedad o rechazarla</translation>
    </message>
    <message>
        <source>Type a bid, or the cash of a trade</source>
        <translation>Escribir una puja o el dinero de un trato</translation>
    </message>
    <message>
        <source>In an auction: bid, pass</source>
        <translation>En una subasta: pujar, pasar</translation>
    </message>
    <message>
        <source>Open your deeds</source>
        <translation>Abrir tus propiedades</translation>
    </message>
    <message>
        <source>There: build, sell, mortgage or lift</source>
        <translation>Allí: construir, vender, hipotecar o deshipotecar</translation>
    </message>
    <message>
        <source>Put a trade together, send it, withdraw it</source>
        <translation>Preparar un trato, enviarlo, retirarlo</translation>
    </message>
    <message>
        <source>Accept, reject or counter an offer</source>
        <translation>Aceptar, rechazar o contraofertar</translation>
    </message>
    <message>
        <source>In jail: pay, use a card</source>
        <translation>En la cárcel: pagar, usar una carta</translation>
    </message>
    <message>
        <source>Close your deeds or the trade</source>
        <translation>Cerrar tus propiedades o el trato</translation>
    </message>
    <message>
        <source>Double salary for landing on Go</source>
        <translation>Sueldo doble al caer en la Salida</translation>
    </message>
    <message>
        <source>Collect rent while in jail</source>
        <translation>Cobrar alquiler en la cárcel</translation>
    </message>
    <message>
        <source>Deeds dealt to each player</source>
        <translation>Propiedades repartidas a cada jugador</translation>
    </message>
    <message>
        <source>See what each player holds</source>
        <translation>Ver lo que tiene cada jugador</translation>
    </message>
    <message>
        <source>Two deeds each are dealt; after 23 rounds the richest wins.</source>
        <translation>Cada cual recibe dos propiedades; tras 23 rondas gana quien más tenga.</translation>
    </message>
</context>
<context>
    <name>NextTables</name>
    <message>
        <source>This game is not over yet.</source>
        <translation>Esta partida aún no ha terminado.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n seats.</source>
        <translation>
            <numerusform>%1 solo tiene %n asiento.</numerusform>
            <numerusform>%1 solo tiene %n asientos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OutsideEngine</name>
    <message>
        <source>The engine &quot;%1&quot; is missing, or is not a program.</source>
        <translation>El motor «%1» no existe o no es un programa.</translation>
    </message>
    <message>
        <source>%1 cannot be played by an engine.</source>
        <translation>Un motor no puede jugar a %1.</translation>
    </message>
    <message>
        <source>No engine was found on the host&apos;s computer. Install %1 there, or choose one in the settings or with --engine.</source>
        <translation>No se encontró ningún motor en el equipo anfitrión. Instala %1 allí, o elige uno en los ajustes o con --engine.</translation>
    </message>
</context>
<context>
    <name>Packet</name>
    <message>
        <source>The ack id is too large.</source>
        <translation>El id de ack es demasiado grande.</translation>
    </message>
    <message>
        <source>That is not a Socket.IO packet.</source>
        <translation>Eso no es un paquete de Socket.IO.</translation>
    </message>
    <message>
        <source>An event is an array that starts with its name.</source>
        <translation>Un evento es un array que empieza por su nombre.</translation>
    </message>
</context>
<context>
    <name>PanelForm</name>
    <message>
        <source>mortgaged</source>
        <translation>hipotecada</translation>
    </message>
    <message>
        <source>hotel</source>
        <translation>hotel</translation>
    </message>
    <message>
        <source>1 house</source>
        <translation>1 casa</translation>
    </message>
    <message numerus="yes">
        <source>%n houses</source>
        <translation>
            <numerusform>%n casa</numerusform>
            <numerusform>%n casas</numerusform>
        </translation>
    </message>
    <message>
        <source>for sale at %1</source>
        <translation>en venta por %1</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>de tu propiedad</translation>
    </message>
    <message>
        <source>rent %1</source>
        <translation>alquiler %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1, chosen</source>
        <translation>%1, selección actual</translation>
    </message>
</context>
<context>
    <name>Pdn</name>
    <message>
        <source>GameType %1 is another variant. Only English draughts, GameType 21, can be opened.</source>
        <translation>GameType %1 es otra variante. Solo se pueden abrir damas inglesas, GameType 21.</translation>
    </message>
    <message>
        <source>The man on %1 stands on its crowning row, and is read as a king.</source>
        <translation>El peón de %1 está en su fila de coronación y se lee como dama.</translation>
    </message>
    <message>
        <source>The game has no such move.</source>
        <translation>La partida no tiene esa jugada.</translation>
    </message>
    <message>
        <source>Squares with letters are another variant. Only English draughts, with squares from 1 to 32, can be opened.</source>
        <translation>Las casillas con letras son de otra variante. Solo se pueden abrir las damas inglesas, con casillas del 1 al 32.</translation>
    </message>
</context>
<context>
    <name>PeopleEntries</name>
    <message>
        <source>Unmute %1</source>
        <translation>Dejar de silenciar a %1</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>Silenciar a %1</translation>
    </message>
    <message>
        <source>Remove %1? They cannot come back to this game.</source>
        <translation>¿Expulsar a %1? No podrá volver a esta partida.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Expulsar</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar a %1</translation>
    </message>
    <message>
        <source>Someone here takes %1&apos;s seat…</source>
        <translation>Alguien de aquí ocupa el asiento de %1…</translation>
    </message>
    <message>
        <source>Who else plays at this computer?</source>
        <translation>¿Quién más juega en este equipo?</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>No more hints for %1</source>
        <translation>No más pistas para %1</translation>
    </message>
    <message>
        <source>Allow hints for %1</source>
        <translation>Permitir pistas a %1</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>%1 About %2 min for four.</source>
        <translation>%1 Unos %2&#xa0;min entre cuatro.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>End turn</source>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Tirar otra vez</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Tirar los dados</translation>
    </message>
    <message>
        <source>Yours is the highest bid for %1.</source>
        <translation>Tu puja por %1 es la más alta.</translation>
    </message>
    <message>
        <source>%1 is being auctioned.</source>
        <translation>Se subasta %1.</translation>
    </message>
    <message>
        <source>Auction for %1: bid or pass.</source>
        <translation>Subasta de %1: puja o pasa.</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>Pujar %1</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>%1 must raise cash.</source>
        <translation>%1 debe reunir dinero.</translation>
    </message>
    <message>
        <source>You are %1 short, with nothing left to sell.</source>
        <translation>Te faltan %1 y no queda nada que vender.</translation>
    </message>
    <message>
        <source>Go bankrupt</source>
        <translation>Quebrar</translation>
    </message>
    <message>
        <source>You are %1 short. Sell, mortgage or trade.</source>
        <translation>Te faltan %1. Vende, hipoteca o negocia.</translation>
    </message>
    <message>
        <source>Raise it for me</source>
        <translation>Reúnelo por mí</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>%1 offers you a trade.</source>
        <translation>%1 te ofrece un trato.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>%1 is considering an offer.</source>
        <translation>%1 está estudiando una oferta.</translation>
    </message>
    <message>
        <source>%1 may buy %2.</source>
        <translation>%1 puede comprar %2.</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Comprar por %1</translation>
    </message>
    <message>
        <source>%1 is for sale.</source>
        <translation>%1 está en venta.</translation>
    </message>
    <message>
        <source>You lack the cash for %1.</source>
        <translation>No te alcanza para %1.</translation>
    </message>
    <message>
        <source>Auction it</source>
        <translation>Subastar</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>No comprar</translation>
    </message>
    <message>
        <source>You are in jail: roll, pay or use a card.</source>
        <translation>Estás en la cárcel: tira, paga o usa una carta.</translation>
    </message>
    <message>
        <source>Roll for doubles</source>
        <translation>Intentar dobles</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>Turno de %1.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Tu turno.</translation>
    </message>
    <message>
        <source>Build or trade if you like, then end your turn.</source>
        <translation>Construye o negocia si quieres, y termina tu turno.</translation>
    </message>
    <message>
        <source>Doubles! You roll again.</source>
        <translation>¡Dobles! Vuelves a tirar.</translation>
    </message>
</context>
<context>
    <name>PropertyPanel</name>
    <message>
        <source>Nobody owns this yet. Land on it to buy it.</source>
        <translation>Aún no tiene dueño. Cae aquí para comprarla.</translation>
    </message>
    <message>
        <source>Make an offer</source>
        <translation>Hacer oferta</translation>
    </message>
    <message>
        <source>Hotel for %1</source>
        <translation>Hotel por %1</translation>
    </message>
    <message>
        <source>House for %1</source>
        <translation>Casa por %1</translation>
    </message>
    <message>
        <source>Sell one: +%1</source>
        <translation>Vender 1: +%1</translation>
    </message>
    <message>
        <source>Sell a house</source>
        <translation>Vender casa</translation>
    </message>
    <message>
        <source>Lift for %1</source>
        <translation>Levantar: %1</translation>
    </message>
    <message>
        <source>Mortgage: +%1</source>
        <translation>Hipotecar: +%1</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>RateLimit</name>
    <message>
        <source>The limit is %1 messages a second.</source>
        <translation>El límite es de %1 mensajes por segundo.</translation>
    </message>
</context>
<context>
    <name>Reachability</name>
    <message>
        <source>The likely cause is the firewall %1. To let friends in, type in a terminal:
%2</source>
        <translation>La causa probable es el cortafuegos %1. Para dejar entrar a tus amigos, escribe en un terminal:
%2</translation>
    </message>
    <message>
        <source>The likely cause is Windows&apos; firewall. In Windows&apos; network settings, change this network from Public to Private, and allow LAN Games through the firewall.</source>
        <translation>La causa probable es el cortafuegos de Windows. En la configuración de red, cambia esta red de Pública a Privada y permite LAN Games en el cortafuegos.</translation>
    </message>
    <message>
        <source>The likely cause is a missing permission. In System Settings, allow LAN Games under Privacy &amp; Security, Local Network, and under Network, Firewall.</source>
        <translation>La causa probable es que falta un permiso. En Ajustes del Sistema, permite LAN Games en Privacidad y seguridad, Red local, y en Red, Firewall.</translation>
    </message>
    <message>
        <source>The likely cause is the network. Are you all on the same one? Guest Wi-Fi often keeps computers apart, and so can a VPN or a firewall.</source>
        <translation>La causa probable es la red. ¿Estáis todos en la misma? El wifi de invitados suele aislar los equipos, y también pueden hacerlo una VPN o un cortafuegos.</translation>
    </message>
</context>
<context>
    <name>RecordReader</name>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Partida %1, línea %2: %3</translation>
    </message>
    <message>
        <source>The Result tag differs from the result after the moves, which is the one taken.</source>
        <translation>La etiqueta Result difiere del resultado que sigue a las jugadas, que es el que se usa.</translation>
    </message>
    <message>
        <source>There is no game in PGN or PDN in it.</source>
        <translation>No contiene ninguna partida en PGN o PDN.</translation>
    </message>
    <message>
        <source>The limit is %1 games a file. The rest is not read.</source>
        <translation>El límite es de %1 partidas por archivo. El resto no se lee.</translation>
    </message>
    <message>
        <source>The result &quot;%1&quot; is no win or draw. It is kept in the tag OriginalResult.</source>
        <translation>El resultado «%1» no es victoria ni tablas. Se conserva en la etiqueta OriginalResult.</translation>
    </message>
    <message>
        <source>Some letters are not in the encoding of the rest of the file, and cannot be read.</source>
        <translation>Algunas letras no están en la codificación del resto del archivo y no se pueden leer.</translation>
    </message>
    <message>
        <source>It is not text in any known encoding. Save it as UTF-8.</source>
        <translation>No es texto en ninguna codificación conocida. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>The rest of the file cannot be read: %1</source>
        <translation>No se puede leer el resto del archivo: %1</translation>
    </message>
</context>
<context>
    <name>RequestParser</name>
    <message>
        <source>A request&apos;s head is limited to %1 KiB.</source>
        <translation>La cabecera de una solicitud se limita a %1 KiB.</translation>
    </message>
    <message>
        <source>A request&apos;s body is limited to %1 KiB.</source>
        <translation>El cuerpo de una solicitud se limita a %1 KiB.</translation>
    </message>
    <message>
        <source>That is not an HTTP request: %1.</source>
        <translation>Eso no es una solicitud HTTP: %1.</translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>Abandoned</source>
        <translation>Partida anulada</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Rendición</translation>
    </message>
    <message>
        <source>Score: %L1</source>
        <translation>Puntos: %L1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>The game has not begun.</source>
        <translation>La partida no ha empezado.</translation>
    </message>
    <message>
        <source>A game with other people has no review until it is over.</source>
        <translation>Una partida con otras personas no se puede analizar hasta que termine.</translation>
    </message>
    <message>
        <source>A review may have %1 steps.</source>
        <translation>Un análisis puede tener como máximo %1 pasos.</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Forzada</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>La mejor</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisión</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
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
        <translation>%1, %2 puntos</translation>
    </message>
    <message>
        <source>Judged exactly.</source>
        <translation>Evaluación exacta.</translation>
    </message>
    <message>
        <source>Judged by the built-in search.</source>
        <translation>Evaluado por la búsqueda integrada.</translation>
    </message>
    <message>
        <source>Judged by the engine.</source>
        <translation>Evaluado por el motor.</translation>
    </message>
    <message>
        <source>Judged by the odds of each shot.</source>
        <translation>Evaluado por la probabilidad de cada disparo.</translation>
    </message>
    <message>
        <source>An estimate: only clear differences are judged.</source>
        <translation>Una estimación: solo cuentan las diferencias claras.</translation>
    </message>
</context>
<context>
    <name>Risk</name>
    <message>
        <source>the map cannot be changed.</source>
        <translation>el mapa no se puede cambiar.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risk</translation>
    </message>
    <message>
        <source>Raise armies, take continents, and conquer the world.</source>
        <translation>Reúne ejércitos, toma continentes y conquista el mundo.</translation>
    </message>
    <message>
        <source>Place armies</source>
        <translation>Colocar ejércitos</translation>
    </message>
    <message>
        <source>Trade a set</source>
        <translation>Canjear un trío</translation>
    </message>
    <message>
        <source>Start attacking</source>
        <translation>Pasar al ataque</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Asalto</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defender</translation>
    </message>
    <message>
        <source>Move in</source>
        <translation>Ocupar</translation>
    </message>
    <message>
        <source>Stop attacking</source>
        <translation>Dejar de atacar</translation>
    </message>
    <message>
        <source>Fortify</source>
        <translation>Fortificar</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>Alaska</source>
        <translation>Alaska</translation>
    </message>
    <message>
        <source>Northwest Territory</source>
        <translation>Territorio del Noroeste</translation>
    </message>
    <message>
        <source>Greenland</source>
        <translation>Groenlandia</translation>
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
        <translation>EE.&#xa0;UU. del Oeste</translation>
    </message>
    <message>
        <source>Eastern United States</source>
        <translation>EE.&#xa0;UU. del Este</translation>
    </message>
    <message>
        <source>Central America</source>
        <translation>América Central</translation>
    </message>
    <message>
        <source>Venezuela</source>
        <translation>Venezuela</translation>
    </message>
    <message>
        <source>Brazil</source>
        <translation>Brasil</translation>
    </message>
    <message>
        <source>Peru</source>
        <translation>Perú</translation>
    </message>
    <message>
        <source>Argentina</source>
        <translation>Argentina</translation>
    </message>
    <message>
        <source>Iceland</source>
        <translation>Islandia</translation>
    </message>
    <message>
        <source>Scandinavia</source>
        <translation>Escandinavia</translation>
    </message>
    <message>
        <source>Ukraine</source>
        <translation>Ucrania</translation>
    </message>
    <message>
        <source>Great Britain</source>
        <translation>Gran Bretaña</translation>
    </message>
    <message>
        <source>Northern Europe</source>
        <translation>Europa del Norte</translation>
    </message>
    <message>
        <source>Western Europe</source>
        <translation>Europa Occidental</translation>
    </message>
    <message>
        <source>Southern Europe</source>
        <translation>Europa del Sur</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>África del Norte</translation>
    </message>
    <message>
        <source>Egypt</source>
        <translation>Egipto</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>África Oriental</translation>
    </message>
    <message>
        <source>Congo</source>
        <translation>Congo</translation>
    </message>
    <message>
        <source>South Africa</source>
        <translation>Sudáfrica</translation>
    </message>
    <message>
        <source>Madagascar</source>
        <translation>Madagascar</translation>
    </message>
    <message>
        <source>Ural</source>
        <translation>Urales</translation>
    </message>
    <message>
        <source>Siberia</source>
        <translation>Siberia</translation>
    </message>
    <message>
        <source>Yakutsk</source>
        <translation>Yakutsk</translation>
    </message>
    <message>
        <source>Kamchatka</source>
        <translation>Kamchatka</translation>
    </message>
    <message>
        <source>Irkutsk</source>
        <translation>Irkutsk</translation>
    </message>
    <message>
        <source>Mongolia</source>
        <translation>Mongolia</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japón</translation>
    </message>
    <message>
        <source>Afghanistan</source>
        <translation>Afganistán</translation>
    </message>
    <message>
        <source>China</source>
        <translation>China</translation>
    </message>
    <message>
        <source>Middle East</source>
        <translation>Oriente Medio</translation>
    </message>
    <message>
        <source>India</source>
        <translation>India</translation>
    </message>
    <message>
        <source>Siam</source>
        <translation>Siam</translation>
    </message>
    <message>
        <source>Indonesia</source>
        <translation>Indonesia</translation>
    </message>
    <message>
        <source>New Guinea</source>
        <translation>Nueva Guinea</translation>
    </message>
    <message>
        <source>Western Australia</source>
        <translation>Australia Occidental</translation>
    </message>
    <message>
        <source>Eastern Australia</source>
        <translation>Australia Oriental</translation>
    </message>
    <message>
        <source>North America</source>
        <translation>América del Norte</translation>
    </message>
    <message>
        <source>South America</source>
        <translation>América del Sur</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europa</translation>
    </message>
    <message>
        <source>Africa</source>
        <translation>África</translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>Asia</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>Oceanía</translation>
    </message>
    <message>
        <source>You are out of the game.</source>
        <translation>Estás fuera de la partida.</translation>
    </message>
    <message>
        <source>That cannot be done in this phase of the turn.</source>
        <translation>Eso no se puede hacer en esta fase del turno.</translation>
    </message>
    <message>
        <source>That territory is not yours.</source>
        <translation>Ese territorio no es tuyo.</translation>
    </message>
    <message>
        <source>Claim an empty territory while there is one.</source>
        <translation>Toma un territorio vacío mientras quede alguno.</translation>
    </message>
    <message>
        <source>In the setup, armies are placed one at a time.</source>
        <translation>En la preparación, los ejércitos se colocan de uno en uno.</translation>
    </message>
    <message>
        <source>The number of armies must be at least 1.</source>
        <translation>El número de ejércitos debe ser al menos 1.</translation>
    </message>
    <message>
        <source>You do not have that many armies to place.</source>
        <translation>No tienes tantos ejércitos por colocar.</translation>
    </message>
    <message>
        <source>Place all your armies first.</source>
        <translation>Coloca primero todos tus ejércitos.</translation>
    </message>
    <message>
        <source>With five cards or more, trade a set first.</source>
        <translation>Con cinco cartas o más, canjea primero un trío.</translation>
    </message>
    <message>
        <source>No more sets can be traded in this turn.</source>
        <translation>No se pueden canjear más tríos en este turno.</translation>
    </message>
    <message>
        <source>Those cards are not in your hand.</source>
        <translation>Esas cartas no están en tu mano.</translation>
    </message>
    <message>
        <source>A set is three alike, one of each, or any two with a wild card.</source>
        <translation>Un trío son tres iguales, una de cada tipo o dos cualesquiera con un comodín.</translation>
    </message>
    <message>
        <source>Those territories do not border each other.</source>
        <translation>Esos territorios no son vecinos.</translation>
    </message>
    <message>
        <source>You cannot attack your own territory.</source>
        <translation>No puedes atacar tu propio territorio.</translation>
    </message>
    <message>
        <source>There are too few armies there to attack.</source>
        <translation>Ahí faltan ejércitos para atacar.</translation>
    </message>
    <message>
        <source>That number of dice is not allowed here.</source>
        <translation>Ese número de dados no se permite aquí.</translation>
    </message>
    <message>
        <source>At least as many armies move in as dice were rolled.</source>
        <translation>Deben entrar al menos tantos ejércitos como dados se tiraron.</translation>
    </message>
    <message>
        <source>One army has to stay behind.</source>
        <translation>Un ejército tiene que quedarse.</translation>
    </message>
    <message>
        <source>Your own territories do not connect those two.</source>
        <translation>Tus territorios no conectan esos dos.</translation>
    </message>
    <message>
        <source>You have fortified in this turn already.</source>
        <translation>Ya fortificaste en este turno.</translation>
    </message>
    <message>
        <source>1 army</source>
        <translation>1 ejército</translation>
    </message>
    <message numerus="yes">
        <source>%n armies</source>
        <translation>
            <numerusform>%n ejército</numerusform>
            <numerusform>%n ejércitos</numerusform>
        </translation>
    </message>
    <message>
        <source>The territories are dealt.</source>
        <translation>Los territorios están repartidos.</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <translation>%1 recibe %2.</translation>
    </message>
    <message>
        <source>%1 holds %2: +%3.</source>
        <translation>%1 controla %2: +%3.</translation>
    </message>
    <message>
        <source>%1 put %2 on %3.</source>
        <translation>%1 colocó %2 en %3.</translation>
    </message>
    <message>
        <source>%1 traded a set for %2.</source>
        <translation>%1 canjeó un trío por %2.</translation>
    </message>
    <message>
        <source>%1 conquered %2, coming from %3.</source>
        <translation>%1 conquistó %2 desde %3.</translation>
    </message>
    <message>
        <source>%1 moved %2 from %3 to %4.</source>
        <translation>%1 movió %2 de %3 a %4.</translation>
    </message>
    <message>
        <source>%1 drew a card.</source>
        <translation>%1 robó una carta.</translation>
    </message>
    <message>
        <source>%1 has eliminated %2!</source>
        <translation>¡%1 eliminó a %2!</translation>
    </message>
    <message>
        <source>%1 is out, and leaves empty land.</source>
        <translation>%1 queda fuera y deja territorios vacíos.</translation>
    </message>
    <message>
        <source>Conquer %1, %2 and a third continent.</source>
        <translation>Conquista %1, %2 y un tercer continente.</translation>
    </message>
    <message>
        <source>Conquer %1 and %2.</source>
        <translation>Conquista %1 y %2.</translation>
    </message>
    <message>
        <source>Hold %1 territories with two armies or more on each.</source>
        <translation>Ocupa %1 territorios con dos ejércitos o más en cada uno.</translation>
    </message>
    <message>
        <source>Eliminate %1.</source>
        <translation>Elimina a %1.</translation>
    </message>
    <message>
        <source>Hold %1 territories.</source>
        <translation>Ocupa %1 territorios.</translation>
    </message>
    <message>
        <source>%1 Losses: %3 for %2, %5 for %4.</source>
        <translation>%1 Bajas: %3 de %2, %5 de %4.</translation>
    </message>
    <message>
        <source>%1 held %2 against an attack from %3.</source>
        <translation>%1 defendió %2 de un ataque desde %3.</translation>
    </message>
    <message>
        <source>%1 has a capital: %2.</source>
        <translation>%1 tiene capital: %2.</translation>
    </message>
    <message>
        <source>%1 has won their capital back!</source>
        <translation>¡%1 recuperó su capital!</translation>
    </message>
    <message>
        <source>%1 has taken the capital of %2!</source>
        <translation>¡%1 tomó la capital de %2!</translation>
    </message>
    <message>
        <source>%1 holds every capital!</source>
        <translation>¡%1 tiene todas las capitales!</translation>
    </message>
    <message>
        <source>%1 has completed their mission!</source>
        <translation>¡%1 cumplió su misión!</translation>
    </message>
    <message>
        <source>The mission of %1: %2</source>
        <translation>La misión de %1: %2</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>Colocar %1 en %2</translation>
    </message>
    <message>
        <source>Reinforcing %1 instead of %2 is worth an estimated %3 armies more.</source>
        <translation>Reforzar %1 en vez de %2 vale unos %3 ejércitos más.</translation>
    </message>
    <message>
        <source>The chance of taking %1 from %2 was only %3, so this attack costs an estimated %4 armies.</source>
        <translation>La probabilidad de tomar %1 desde %2 era solo del %3, así que este ataque cuesta unos %4 ejércitos.</translation>
    </message>
    <message>
        <source>The chance of taking %1 from %2 was %3, and attacking on is worth an estimated %4 armies.</source>
        <translation>La probabilidad de tomar %1 desde %2 era del %3, y seguir atacando vale unos %4 ejércitos.</translation>
    </message>
    <message>
        <source>Attack %1 from %2</source>
        <translation>Atacar %1 desde %2</translation>
    </message>
</context>
<context>
    <name>RiskBattleBand</name>
    <message>
        <source>%1 fell. Losses:</source>
        <translation>%1 cayó. Bajas:</translation>
    </message>
    <message>
        <source>%1, losses so far:</source>
        <translation>%1, bajas hasta ahora:</translation>
    </message>
    <message>
        <source>%1 held. Losses:</source>
        <translation>%1 resistió. Bajas:</translation>
    </message>
</context>
<context>
    <name>RiskBoard</name>
    <message>
        <source>1 army</source>
        <translation>1 ejército</translation>
    </message>
    <message numerus="yes">
        <source>%n armies</source>
        <translation>
            <numerusform>%n ejército</numerusform>
            <numerusform>%n ejércitos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RiskEventAnimator</name>
    <message>
        <source>%1 trades cards: +%2</source>
        <translation>%1 canjea cartas: +%2</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1 queda fuera</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Resiste</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Capital</translation>
    </message>
    <message>
        <source>Capital taken</source>
        <translation>Capital tomada</translation>
    </message>
    <message>
        <source>%1 has reached the goal</source>
        <translation>%1 logró el objetivo</translation>
    </message>
</context>
<context>
    <name>RiskGateway</name>
    <message>
        <source>This protocol needs a Risk table with cards off, manual setup, and chosen defence and move-in.</source>
        <translation>Este protocolo necesita una mesa de Risk sin cartas, con preparación manual y con defensa y ocupación a elegir.</translation>
    </message>
    <message>
        <source>That token has no seat at this table.</source>
        <translation>Ese token no tiene asiento en esta mesa.</translation>
    </message>
    <message>
        <source>This protocol cannot play with capitals or missions.</source>
        <translation>Este protocolo no permite jugar con capitales ni misiones.</translation>
    </message>
</context>
<context>
    <name>RiskGoalBand</name>
    <message>
        <source>Any third %1</source>
        <translation>Un tercero %1</translation>
    </message>
    <message>
        <source>Lands left: %1</source>
        <translation>Le quedan: %1</translation>
    </message>
    <message>
        <source>Goal: the most territories.</source>
        <translation>Objetivo: tener más territorios.</translation>
    </message>
    <message>
        <source>Goal: the whole world.</source>
        <translation>Objetivo: el mundo entero.</translation>
    </message>
    <message>
        <source>Goal: every capital, your own too.</source>
        <translation>Objetivo: todas las capitales, también la tuya.</translation>
    </message>
    <message>
        <source>The missions are revealed.</source>
        <translation>Las misiones están a la vista.</translation>
    </message>
    <message>
        <source>Each player has a secret mission.</source>
        <translation>Cada jugador tiene una misión secreta.</translation>
    </message>
    <message>
        <source>Your mission: conquer</source>
        <translation>Tu misión: conquista</translation>
    </message>
    <message>
        <source>Your mission: %1</source>
        <translation>Tu misión: %1</translation>
    </message>
    <message>
        <source>%1 is out. New mission: %2</source>
        <translation>%1 quedó fuera. Nueva misión: %2</translation>
    </message>
    <message>
        <source>%1 At first: %2</source>
        <translation>%1 Al principio: %2</translation>
    </message>
</context>
<context>
    <name>RiskHandler</name>
    <message>
        <source>You are player %1, not player %2.</source>
        <translation>Eres el jugador %1, no el jugador %2.</translation>
    </message>
    <message>
        <source>Send JoinGame first.</source>
        <translation>Envía primero JoinGame.</translation>
    </message>
    <message>
        <source>You have joined already.</source>
        <translation>Ya te uniste.</translation>
    </message>
    <message>
        <source>Only whoever opened this table can start it.</source>
        <translation>Solo quien abrió esta mesa puede iniciarla.</translation>
    </message>
    <message>
        <source>Only the master, who joined first, starts the game.</source>
        <translation>Solo el máster, quien se unió primero, inicia la partida.</translation>
    </message>
    <message>
        <source>There is no country &quot;%1&quot;.</source>
        <translation>No existe el país «%1».</translation>
    </message>
    <message>
        <source>Armies move from the attacking country into the conquered one first.</source>
        <translation>Primero deben pasar ejércitos del país atacante al conquistado.</translation>
    </message>
</context>
<context>
    <name>RiskHints</name>
    <message>
        <source>Move %1 from %2 to %3.</source>
        <translation>Mueve %1 de %2 a %3.</translation>
    </message>
    <message>
        <source>Place %1 on %2.</source>
        <translation>Coloca %1 en %2.</translation>
    </message>
    <message>
        <source>Claim %1.</source>
        <translation>Toma %1.</translation>
    </message>
    <message>
        <source>Trade the marked cards for %1.</source>
        <translation>Canjea las cartas marcadas por %1.</translation>
    </message>
    <message>
        <source>Go on to your attacks.</source>
        <translation>Pasa al ataque.</translation>
    </message>
    <message>
        <source>Attack %1 from %2, with one roll.</source>
        <translation>Ataca %1 desde %2, con una tirada.</translation>
    </message>
    <message>
        <source>Attack %1 from %2, but keep %3.</source>
        <translation>Ataca %1 desde %2, pero conserva %3.</translation>
    </message>
    <message>
        <source>Attack %1 from %2.</source>
        <translation>Ataca %1 desde %2.</translation>
    </message>
    <message>
        <source>Defend %1 with two dice.</source>
        <translation>Defiende %1 con dos dados.</translation>
    </message>
    <message>
        <source>Defend %1 with one die.</source>
        <translation>Defiende %1 con un dado.</translation>
    </message>
    <message>
        <source>End your attacks.</source>
        <translation>Deja de atacar.</translation>
    </message>
</context>
<context>
    <name>RiskLook</name>
    <message>
        <source>Armies</source>
        <translation>Ejércitos</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Oficial</translation>
    </message>
    <message>
        <source>Claim the land in turn, then conquer the world.</source>
        <translation>Toma territorios por turnos y conquista el mundo.</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Inicio rápido</translation>
    </message>
    <message>
        <source>The land is dealt, and defenders roll by themselves.</source>
        <translation>Los territorios se reparten y la defensa es automática.</translation>
    </message>
    <message>
        <source>Rounds, then the most land wins</source>
        <translation>Rondas; luego gana quien domine más</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Territories at the start</source>
        <translation>Territorios iniciales</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Repartidos</translation>
    </message>
    <message>
        <source>Claimed in turn</source>
        <translation>Elegidos por turnos</translation>
    </message>
    <message>
        <source>Defender&apos;s dice</source>
        <translation>Dados de defensa</translation>
    </message>
    <message>
        <source>Always the most</source>
        <translation>Siempre el máximo</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>A elegir</translation>
    </message>
    <message>
        <source>Armies that move in</source>
        <translation>Ejércitos que ocupan</translation>
    </message>
    <message>
        <source>One for each die</source>
        <translation>Uno por dado</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Five cards must be traded</source>
        <translation>Canje obligatorio con cinco cartas</translation>
    </message>
    <message>
        <source>Choose how many armies or dice</source>
        <translation>Elegir cuántos ejércitos o dados</translation>
    </message>
    <message>
        <source>Choose all armies, or half</source>
        <translation>Elegir todos los ejércitos o la mitad</translation>
    </message>
    <message>
        <source>Have the rest of your armies placed at the start</source>
        <translation>Al empezar, dejar que se coloque el resto</translation>
    </message>
    <message>
        <source>Mark the next set of cards</source>
        <translation>Marcar el siguiente trío de cartas</translation>
    </message>
    <message>
        <source>Blitz instead of rolling once</source>
        <translation>Ataque relámpago en vez de una tirada</translation>
    </message>
    <message>
        <source>End your attacks, or keep your cards</source>
        <translation>Terminar los ataques o guardar las cartas</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Terminar tu turno</translation>
    </message>
    <message>
        <source>Always defend with the most dice, or be asked</source>
        <translation>Defender siempre con todos los dados, o elegir</translation>
    </message>
    <message>
        <source>Let go of a territory</source>
        <translation>Soltar un territorio</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, see the whole world</source>
        <translation>Acercar, alejar, ver todo el mundo</translation>
    </message>
    <message>
        <source>Take back armies that are not confirmed</source>
        <translation>Retirar ejércitos sin confirmar</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Capitales</translation>
    </message>
    <message>
        <source>A quick start; whoever holds every capital wins.</source>
        <translation>Inicio rápido; gana quien tenga todas las capitales.</translation>
    </message>
    <message>
        <source>Secret missions</source>
        <translation>Misiones secretas</translation>
    </message>
    <message>
        <source>A quick start; each player has a secret goal.</source>
        <translation>Inicio rápido; cada jugador tiene un objetivo secreto.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The whole world</source>
        <translation>El mundo entero</translation>
    </message>
    <message>
        <source>Armies for a set</source>
        <translation>Ejércitos por trío</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>Crecientes</translation>
    </message>
    <message>
        <source>Fixed: 4, 6, 8 or 10</source>
        <translation>Fijos: 4, 6, 8 o 10</translation>
    </message>
    <message>
        <source>Go to the territory of your next card</source>
        <translation>Ir al territorio de tu siguiente carta</translation>
    </message>
    <message>
        <source>Light what your goal still lacks</source>
        <translation>Resaltar lo que falta para tu objetivo</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Partida corta</translation>
    </message>
    <message>
        <source>A quick start; after 8 rounds the most land wins.</source>
        <translation>Inicio rápido; tras 8 rondas gana quien tenga más territorios.</translation>
    </message>
</context>
<context>
    <name>RiskMapOverlay</name>
    <message>
        <source>Unclaimed</source>
        <translation>Sin dueño</translation>
    </message>
    <message>
        <source>%1 (capital)</source>
        <translation>%1 (capital)</translation>
    </message>
</context>
<context>
    <name>RiskOrderPanel</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Income: %1</source>
        <translation>Refuerzos: %1</translation>
    </message>
    <message>
        <source>Next set: %1</source>
        <translation>Próximo trío: %1</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Desplegar</translation>
    </message>
    <message>
        <source>Reinforce</source>
        <translation>Reforzar</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Fortify</source>
        <translation>Fortificar</translation>
    </message>
    <message>
        <source>Fortify: one move, through your own territories.</source>
        <translation>Fortifica: un traslado, por tus propios territorios.</translation>
    </message>
    <message>
        <source>When you are attacked</source>
        <translation>Cuando te ataquen</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Preguntarme</translation>
    </message>
    <message>
        <source>Always the most dice</source>
        <translation>Máximo de dados</translation>
    </message>
    <message>
        <source>Armies on the map</source>
        <translation>Ejércitos en el mapa</translation>
    </message>
    <message>
        <source>%1 to place</source>
        <translation>%1 por colocar</translation>
    </message>
    <message>
        <source>%1. Each click places:</source>
        <translation>%1. Cada clic coloca:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>%1 to take %2</source>
        <translation>%1 de conquistar %2</translation>
    </message>
    <message>
        <source>Win %1, lose %2</source>
        <translation>Ganas %1, pierdes %2</translation>
    </message>
    <message>
        <source>Win both %1, one each %2, lose both %3</source>
        <translation>Ganas dos %1, uno y uno %2, pierdes dos %3</translation>
    </message>
    <message>
        <source>Blitz to the end, or roll once:</source>
        <translation>Asalto hasta el final o una tirada:</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Asalto</translation>
    </message>
    <message>
        <source>3 dice</source>
        <translation>3 dados</translation>
    </message>
    <message>
        <source>2 dice</source>
        <translation>2 dados</translation>
    </message>
    <message>
        <source>1 die</source>
        <translation>1 dado</translation>
    </message>
    <message>
        <source>Moving: %1. Staying: %2.</source>
        <translation>Van: %1. Quedan: %2.</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Mitad</translation>
    </message>
    <message>
        <source>Sets: %1 to %2</source>
        <translation>Tríos: de %1 a %2</translation>
    </message>
</context>
<context>
    <name>RiskPlacementDraft</name>
    <message>
        <source>No armies are left. A right click or Backspace takes some back.</source>
        <translation>No quedan ejércitos. Retira alguno con clic derecho o Retroceso.</translation>
    </message>
</context>
<context>
    <name>RiskPrompts</name>
    <message>
        <source>Place the rest for me</source>
        <translation>Coloca el resto por mí</translation>
    </message>
    <message>
        <source>%1 is yours. How many move in?</source>
        <translation>Conquistaste %1. ¿Cuántos entran?</translation>
    </message>
    <message>
        <source>Move in %1</source>
        <translation>Ocupar con %1</translation>
    </message>
    <message>
        <source>%1 is placing an army.</source>
        <translation>%1 está colocando un ejército.</translation>
    </message>
    <message>
        <source>%1 is reinforcing.</source>
        <translation>%1 está reforzando.</translation>
    </message>
    <message>
        <source>%1 is defending %2.</source>
        <translation>%1 está defendiendo %2.</translation>
    </message>
    <message>
        <source>%1 is attacking.</source>
        <translation>%1 está atacando.</translation>
    </message>
    <message>
        <source>%1 is fortifying.</source>
        <translation>%1 está fortificando.</translation>
    </message>
    <message>
        <source>Claim an empty territory.</source>
        <translation>Toma un territorio vacío.</translation>
    </message>
    <message>
        <source>Strengthen a territory of yours.</source>
        <translation>Refuerza un territorio tuyo.</translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation>Tomar %1</translation>
    </message>
    <message>
        <source>Strengthen %1</source>
        <translation>Reforzar %1</translation>
    </message>
    <message>
        <source>All armies are placed.</source>
        <translation>No quedan ejércitos por colocar.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Start attacking</source>
        <translation>Pasar al ataque</translation>
    </message>
    <message>
        <source>Choose your territories to place %1.</source>
        <translation>Elige tus territorios para colocar %1.</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>Colocar %1 en %2</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Keep the cards</source>
        <translation>Guardar cartas</translation>
    </message>
    <message>
        <source>Trade cards for %1</source>
        <translation>Canjear por %1</translation>
    </message>
    <message>
        <source>End attacks</source>
        <translation>Dejar de atacar</translation>
    </message>
    <message>
        <source>Attack %1 from %2?</source>
        <translation>¿Atacar %1 desde %2?</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Asalto</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>No attack is likely to succeed.</source>
        <translation>Ningún ataque promete éxito.</translation>
    </message>
    <message>
        <source>Choose a lit territory to attack it.</source>
        <translation>Elige un territorio iluminado para atacarlo.</translation>
    </message>
    <message>
        <source>Choose a territory to attack from.</source>
        <translation>Elige desde qué territorio atacar.</translation>
    </message>
    <message>
        <source>Aim at %1</source>
        <translation>Apuntar a %1</translation>
    </message>
    <message>
        <source>%1 attacks %2.</source>
        <translation>%1 ataca %2.</translation>
    </message>
    <message>
        <source>Defend with two dice</source>
        <translation>Defender con dos dados</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defender</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dado</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Choose a territory to move armies from, or end your turn.</source>
        <translation>Elige desde dónde mover ejércitos, o termina tu turno.</translation>
    </message>
    <message>
        <source>Choose a lit territory to move armies there.</source>
        <translation>Elige un territorio iluminado al que mover ejércitos.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Mover a %1</translation>
    </message>
    <message>
        <source>Claim a territory as your capital.</source>
        <translation>Toma un territorio como capital.</translation>
    </message>
</context>
<context>
    <name>RiskSelection</name>
    <message>
        <source>You have no neighbour of it with two armies or more.</source>
        <translation>No tienes territorios vecinos con dos ejércitos o más.</translation>
    </message>
    <message>
        <source>An attack needs two armies or more.</source>
        <translation>Para atacar hacen falta dos ejércitos o más.</translation>
    </message>
    <message>
        <source>All its neighbours are yours.</source>
        <translation>Todos sus vecinos son tuyos.</translation>
    </message>
    <message>
        <source>None of its neighbours is yours.</source>
        <translation>Ninguno de sus vecinos es tuyo.</translation>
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
        <translation>La descripción de la sala que da el anfitrión no cuadra con sus partidas.</translation>
    </message>
</context>
<context>
    <name>RoomVotes</name>
    <message>
        <source>You are not in this room.</source>
        <translation>No estás en esta sala.</translation>
    </message>
    <message>
        <source>This game is not over yet.</source>
        <translation>Esta partida aún no ha terminado.</translation>
    </message>
    <message>
        <source>The next game has already been chosen.</source>
        <translation>El siguiente juego ya está elegido.</translation>
    </message>
    <message>
        <source>That game is no longer proposed.</source>
        <translation>Ese juego ya no está propuesto.</translation>
    </message>
    <message>
        <source>A proposal&apos;s settings may take %1 bytes.</source>
        <translation>Los ajustes de una propuesta pueden ocupar %1 bytes.</translation>
    </message>
    <message>
        <source>A room may have %1 proposals at a time.</source>
        <translation>Una sala puede tener %1 propuestas a la vez.</translation>
    </message>
    <message>
        <source>%1 has no count to end it by. Abandon it, or resign.</source>
        <translation>%1 no tiene un recuento con el que terminar. Anula la partida o ríndete.</translation>
    </message>
    <message>
        <source>Nobody has asked to end the game.</source>
        <translation>Nadie ha pedido terminar la partida.</translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>Give either &quot;level&quot; or &quot;userId&quot;.</source>
        <translation>Indica &quot;level&quot; o &quot;userId&quot;, solo uno.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 up.</source>
        <translation>&quot;%1&quot; debe ser un número entero a partir de %2.</translation>
    </message>
    <message>
        <source>%1 has no export format.</source>
        <translation>%1 no tiene formato de exportación.</translation>
    </message>
    <message>
        <source>There is no route %1 %2.</source>
        <translation>No existe la ruta %1 %2.</translation>
    </message>
    <message>
        <source>Nobody hosts this table, so a seat needs its code.</source>
        <translation>Esta mesa no tiene anfitrión, así que cada asiento necesita su código.</translation>
    </message>
    <message>
        <source>You owe %1. Sell, mortgage or trade until you have it, or declare bankruptcy.</source>
        <translation>Debes %1. Vende, hipoteca o negocia hasta reunirlo, o declárate en bancarrota.</translation>
    </message>
</context>
<context>
    <name>RuleFault</name>
    <message>
        <source>This game has met a fault in the program. Its moves so far are saved.</source>
        <translation>Esta partida ha topado con un fallo del programa. Las jugadas hechas están guardadas.</translation>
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
        <translation>Sigue tras %1</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>House rules. %1</source>
        <translation>Reglas de la casa. %1</translation>
    </message>
    <message>
        <source>A bot keeps the seat warm</source>
        <translation>Un bot cuida su asiento</translation>
    </message>
    <message>
        <source>Skip their turns</source>
        <translation>Saltar sus turnos</translation>
    </message>
    <message>
        <source>Wait for them</source>
        <translation>Esperar a que vuelva</translation>
    </message>
    <message>
        <source>When a player is away</source>
        <translation>Si alguien se ausenta</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>Sin temporizador</translation>
    </message>
    <message>
        <source>%1 seconds a move</source>
        <translation>%1 segundos por jugada</translation>
    </message>
    <message>
        <source>%1 minutes a move</source>
        <translation>%1 minutos por jugada</translation>
    </message>
    <message>
        <source>Turn timer, after which a bot moves</source>
        <translation>Tiempo por jugada, tras el cual mueve un bot</translation>
    </message>
</context>
<context>
    <name>SavedFacts</name>
    <message>
        <source>With %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>%1 bots: %2</source>
        <translation>%1 bots: %2</translation>
    </message>
    <message>
        <source>Only you so far</source>
        <translation>Solo tú por ahora</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>In round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>At move %1</source>
        <translation>Jugada %1</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>No person sits in that seat.</source>
        <translation>En ese asiento no hay una persona.</translation>
    </message>
</context>
<context>
    <name>SavedReader</name>
    <message>
        <source>This file is not a saved game.</source>
        <translation>Este archivo no es una partida guardada.</translation>
    </message>
    <message>
        <source>The reading was cancelled.</source>
        <translation>Se canceló la lectura.</translation>
    </message>
    <message>
        <source>The file holds an impossible game. %1</source>
        <translation>El archivo contiene una partida imposible. %1</translation>
    </message>
    <message>
        <source>It has more steps than the %1 that it announces.</source>
        <translation>Tiene más pasos que los %1 que anuncia.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>The game would take more than %1 MiB to store.</source>
        <translation>Guardar la partida ocuparía más de %1 MiB.</translation>
    </message>
    <message>
        <source>The file is from a newer version of LAN Games (format %1). Update to open it.</source>
        <translation>El archivo es de una versión más nueva de LAN Games (formato %1). Actualiza para abrirlo.</translation>
    </message>
    <message>
        <source>Its format has no version.</source>
        <translation>Su formato no tiene versión.</translation>
    </message>
    <message>
        <source>This version of LAN Games does not have the file&apos;s game, &quot;%1&quot;.</source>
        <translation>Esta versión de LAN Games no tiene el juego del archivo, «%1».</translation>
    </message>
    <message>
        <source>Its date is out of range.</source>
        <translation>Su fecha está fuera de rango.</translation>
    </message>
    <message>
        <source>Its status does not fit its number of steps.</source>
        <translation>Su estado no concuerda con su número de pasos.</translation>
    </message>
    <message>
        <source>%1 is not played by %2.</source>
        <translation>%1 no admite este número de jugadores: %2.</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>Asiento %1: %2</translation>
    </message>
    <message>
        <source>Seat %1 has spaces around its name.</source>
        <translation>El asiento %1 tiene espacios alrededor del nombre.</translation>
    </message>
    <message>
        <source>Two players are named %1.</source>
        <translation>Dos jugadores se llaman %1.</translation>
    </message>
    <message>
        <source>Seat %1 has a bad avatar.</source>
        <translation>El asiento %1 tiene un avatar no válido.</translation>
    </message>
    <message>
        <source>%1 cannot be played by an engine.</source>
        <translation>Un motor no puede jugar a %1.</translation>
    </message>
    <message>
        <source>It comes after the end of the game.</source>
        <translation>Viene después del final de la partida.</translation>
    </message>
    <message>
        <source>It goes back to no earlier step.</source>
        <translation>No vuelve a ningún paso anterior.</translation>
    </message>
    <message>
        <source>Step %1 stands in its place.</source>
        <translation>En su lugar está el paso %1.</translation>
    </message>
    <message>
        <source>Its events are missing.</source>
        <translation>Faltan sus eventos.</translation>
    </message>
    <message>
        <source>A notice has a bad name.</source>
        <translation>Un aviso tiene un nombre no válido.</translation>
    </message>
    <message>
        <source>An event names something that the game does not have.</source>
        <translation>Un evento menciona algo que el juego no tiene.</translation>
    </message>
    <message>
        <source>The file is cut short: it has %1 of its %2 steps.</source>
        <translation>El archivo está incompleto: tiene %1 de sus %2 pasos.</translation>
    </message>
    <message>
        <source>Its status does not fit its last step.</source>
        <translation>Su estado no concuerda con su último paso.</translation>
    </message>
</context>
<context>
    <name>SceneForm</name>
    <message>
        <source>Type a number.</source>
        <translation>Escribe un número.</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Tecla: %1</translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>suma total</translation>
    </message>
    <message>
        <source>four in a row: %1</source>
        <translation>4 seguidos: %1</translation>
    </message>
    <message>
        <source>five in a row: %1</source>
        <translation>5 seguidos: %1</translation>
    </message>
    <message>
        <source>five alike: %1</source>
        <translation>5 iguales: %1</translation>
    </message>
    <message>
        <source>their sum</source>
        <translation>su suma</translation>
    </message>
    <message>
        <source>Upper bonus</source>
        <translation>Bono superior</translation>
    </message>
    <message>
        <source>Yahtzee bonus</source>
        <translation>Bono Yahtzee</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 cada uno</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Puntos finales</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>0?</source>
        <translation>¿0?</translation>
    </message>
</context>
<context>
    <name>Scoresheet</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>The game is over in this position. Step back to play on.</source>
        <translation>En esta posición la partida ya terminó. Retrocede para seguir jugando.</translation>
    </message>
</context>
<context>
    <name>SeatDialog</name>
    <message>
        <source>Open a saved game</source>
        <translation>Abrir una partida guardada</translation>
    </message>
    <message>
        <source>None: I only host</source>
        <translation>Ninguno: solo la alojo</translation>
    </message>
    <message>
        <source>Host this game</source>
        <translation>Alojar esta partida</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1: which seat is yours?</source>
        <translation>%1: ¿cuál es tu asiento?</translation>
    </message>
    <message>
        <source>Friends who join from the same computers get their seats back. Anyone else asks you. You can also give a seat to someone else, or to a bot.</source>
        <translation>Quien se une desde el mismo ordenador recupera su asiento. Los demás te lo piden. También puedes dar un asiento a otra persona o a un bot.</translation>
    </message>
</context>
<context>
    <name>SeatRules</name>
    <message>
        <source>That player has no seat at this table.</source>
        <translation>Esa persona no tiene asiento en esta mesa.</translation>
    </message>
    <message>
        <source>%1 is here, and keeps the seat.</source>
        <translation>%1 está aquí y conserva su asiento.</translation>
    </message>
    <message>
        <source>%1 is out of the game.</source>
        <translation>%1 está fuera de la partida.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>La mesa está llena.</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>No free seat at this table has that code.</source>
        <translation>Ningún asiento libre de esta mesa tiene ese código.</translation>
    </message>
    <message>
        <source>You no longer have a seat at this table.</source>
        <translation>Ya no tienes asiento en esta mesa.</translation>
    </message>
</context>
<context>
    <name>SeatingOptions</name>
    <message>
        <source>it must be from %1 to %2.</source>
        <translation>debe estar entre %1 y %2.</translation>
    </message>
    <message>
        <source>it cannot contain &lt;, &gt;, &amp; or quotes.</source>
        <translation>no puede contener &lt;, &gt;, &amp; ni comillas.</translation>
    </message>
    <message>
        <source>it must be a colour like #e74c3c.</source>
        <translation>debe ser un color como #e74c3c.</translation>
    </message>
    <message>
        <source>it may have up to %1 entries.</source>
        <translation>puede tener hasta %1 entradas.</translation>
    </message>
</context>
<context>
    <name>SecondTry</name>
    <message>
        <source>Nobody decided anything here. Choose an earlier position.</source>
        <translation>Aquí nadie decidió nada. Elige una posición anterior.</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>Your turn: roll the dice.</source>
        <translation>Tu turno: tira los dados.</translation>
    </message>
    <message>
        <source>%1 brings %2, and a bonus of %3.</source>
        <translation>%1: %2, más un bono de %3.</translation>
    </message>
    <message>
        <source>Five alike! Choose a box.</source>
        <translation>¡Cinco iguales! Elige una casilla.</translation>
    </message>
    <message>
        <source>No roll is left. Choose a box on the sheet.</source>
        <translation>No quedan tiradas. Elige una casilla de la hoja.</translation>
    </message>
    <message>
        <source>Click the dice to hold and roll again, or choose a box.</source>
        <translation>Haz clic en los dados que guardas y tira, o elige casilla.</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 + %2 s a move</source>
        <translation>%1 + %2 s por jugada</translation>
    </message>
    <message>
        <source>Start position (FEN)</source>
        <translation>Posición inicial (FEN)</translation>
    </message>
    <message>
        <source>The usual start</source>
        <translation>La habitual</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>the host&apos;s own</source>
        <translation>a gusto del anfitrión</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Choose a UCI engine</source>
        <translation>Elegir un motor UCI</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Elegir otro</translation>
    </message>
    <message>
        <source>Use an installed UCI engine</source>
        <translation>Usar un motor UCI instalado</translation>
    </message>
    <message>
        <source>Choose a UCI engine…</source>
        <translation>Elegir un motor UCI…</translation>
    </message>
    <message>
        <source>UCI engine: %1…</source>
        <translation>Motor UCI: %1…</translation>
    </message>
    <message>
        <source>UCI engine: %1 (missing)…</source>
        <translation>Motor UCI: %1 (no encontrado)…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Colours as the system</source>
        <translation>Colores del sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Slow animations</source>
        <translation>Animaciones lentas</translation>
    </message>
    <message>
        <source>Normal animations</source>
        <translation>Animaciones normales</translation>
    </message>
    <message>
        <source>Fast animations</source>
        <translation>Animaciones rápidas</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Movimiento reducido</translation>
    </message>
</context>
<context>
    <name>SideName</name>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
</context>
<context>
    <name>SquarePainter</name>
    <message>
        <source>no rent</source>
        <translation>sin alquiler</translation>
    </message>
    <message>
        <source>%1× dice</source>
        <translation>%1× dados</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>Paga %1</translation>
    </message>
    <message>
        <source>Collect %1</source>
        <translation>Cobra %1</translation>
    </message>
    <message>
        <source>Jackpot %1</source>
        <translation>Premio %1</translation>
    </message>
    <message>
        <source>Pass %1, land %2</source>
        <translation>Pasa %1, cae %2</translation>
    </message>
</context>
<context>
    <name>StartMoves</name>
    <message>
        <source>it takes at most %1 entries.</source>
        <translation>admite como máximo %1 entradas.</translation>
    </message>
    <message>
        <source>it takes at most %1 bytes.</source>
        <translation>admite como máximo %1 bytes.</translation>
    </message>
</context>
<context>
    <name>StepHistory</name>
    <message>
        <source>There is no move to take back.</source>
        <translation>No hay jugada que deshacer.</translation>
    </message>
</context>
<context>
    <name>StepPlanner</name>
    <message numerus="yes">
        <source>The game needs at least %n players.</source>
        <translation>
            <numerusform>El juego necesita al menos %n jugador.</numerusform>
            <numerusform>El juego necesita al menos %n jugadores.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StyleNames</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruz</translation>
    </message>
</context>
<context>
    <name>TableConnections</name>
    <message>
        <source>A newcomer must be watching the table, without a seat.</source>
        <translation>Quien entre debe estar mirando la mesa, sin asiento.</translation>
    </message>
    <message>
        <source>You have taken this seat from another window.</source>
        <translation>Ocupaste este asiento desde otra ventana.</translation>
    </message>
    <message>
        <source>This table does not allow spectators.</source>
        <translation>Esta mesa no admite espectadores.</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>El mensaje está vacío.</translation>
    </message>
</context>
<context>
    <name>TableEvent</name>
    <message>
        <source>The game begins.</source>
        <translation>Empieza la partida.</translation>
    </message>
    <message>
        <source>%1 is at the table.</source>
        <translation>%1 está en la mesa.</translation>
    </message>
    <message>
        <source>%1 left the table.</source>
        <translation>%1 dejó la mesa.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 está ausente.</translation>
    </message>
    <message>
        <source>%1 is watching.</source>
        <translation>%1 está mirando.</translation>
    </message>
    <message>
        <source>%1 stopped watching.</source>
        <translation>%1 dejó de mirar.</translation>
    </message>
    <message>
        <source>%1 is away and was skipped.</source>
        <translation>%1 está ausente y perdió el turno.</translation>
    </message>
    <message>
        <source>A bot plays until %1 is back.</source>
        <translation>Juega un bot hasta que vuelva %1.</translation>
    </message>
    <message>
        <source>%1 saved and paused the game.</source>
        <translation>%1 guardó y pausó la partida.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>La partida continúa.</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>%1 quiere seguir jugando.</translation>
    </message>
    <message>
        <source>%1 takes over a seat.</source>
        <translation>%1 toma el relevo en un asiento.</translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <translation>%1 deshizo una jugada.</translation>
    </message>
    <message>
        <source>The host&apos;s disk is full or cannot be written to. Play goes on once it can.</source>
        <translation>El disco del anfitrión está lleno o no admite escritura. Se seguirá jugando cuando la admita.</translation>
    </message>
    <message>
        <source>The engine has stopped answering. The built-in bot plays on for %1.</source>
        <translation>El motor dejó de responder. El bot integrado sigue jugando por %1.</translation>
    </message>
    <message>
        <source>The game is paused, because of a fault in the program. Its moves so far are saved.</source>
        <translation>La partida está en pausa por un fallo del programa. Las jugadas hechas están guardadas.</translation>
    </message>
    <message>
        <source>%1 changed the table.</source>
        <translation>%1 ha cambiado la mesa.</translation>
    </message>
    <message>
        <source>%1 proposes the next game.</source>
        <translation>%1 propone el siguiente juego.</translation>
    </message>
    <message>
        <source>%1 has voted.</source>
        <translation>%1 ha votado.</translation>
    </message>
    <message>
        <source>%1 asks to end the game.</source>
        <translation>%1 pide terminar la partida.</translation>
    </message>
    <message>
        <source>%1 would rather finish the game.</source>
        <translation>%1 prefiere jugar hasta el final.</translation>
    </message>
    <message>
        <source>The game is abandoned, and counts for nobody.</source>
        <translation>La partida se anula y no cuenta para nadie.</translation>
    </message>
    <message>
        <source>%1 calls a break.</source>
        <translation>%1 pide un descanso.</translation>
    </message>
    <message>
        <source>%1 ends the break.</source>
        <translation>%1 termina el descanso.</translation>
    </message>
    <message>
        <source>%1 calls the last round.</source>
        <translation>%1 anuncia la última ronda.</translation>
    </message>
    <message>
        <source>%1 is waiting for the next move.</source>
        <translation>%1 espera la siguiente jugada.</translation>
    </message>
    <message>
        <source>%1 is out of time, and a bot makes this move.</source>
        <translation>A %1 se le acabó el tiempo, y un bot hace esta jugada.</translation>
    </message>
    <message>
        <source>%1 asks to take back a move.</source>
        <translation>%1 pide deshacer una jugada.</translation>
    </message>
    <message>
        <source>%1 says that the move stands.</source>
        <translation>%1 dice que la jugada se mantiene.</translation>
    </message>
    <message>
        <source>%1 was removed from the table.</source>
        <translation>Se ha expulsado a %1 de la mesa.</translation>
    </message>
    <message>
        <source>%1 is muted.</source>
        <translation>Se ha silenciado a %1.</translation>
    </message>
    <message>
        <source>%1 can chat again.</source>
        <translation>%1 puede volver a escribir.</translation>
    </message>
    <message>
        <source>%1 is asked to take over as host.</source>
        <translation>Se pide a %1 que sea el nuevo anfitrión.</translation>
    </message>
    <message>
        <source>The room is moving to %1&apos;s computer.</source>
        <translation>La sala se traslada al ordenador de %1.</translation>
    </message>
    <message>
        <source>The room stays on this host.</source>
        <translation>La sala se queda en este anfitrión.</translation>
    </message>
    <message>
        <source>The room has moved to %1&apos;s computer.</source>
        <translation>La sala se ha trasladado al ordenador de %1.</translation>
    </message>
    <message>
        <source>%1 is now the host.</source>
        <translation>%1 es ahora el anfitrión.</translation>
    </message>
    <message>
        <source>The game ends early, and whoever leads wins.</source>
        <translation>La partida termina antes, y gana quien va en cabeza.</translation>
    </message>
    <message>
        <source>%1 may use hints.</source>
        <translation>%1 puede usar pistas.</translation>
    </message>
    <message>
        <source>%1 plays without hints.</source>
        <translation>%1 juega sin pistas.</translation>
    </message>
</context>
<context>
    <name>TableMessages</name>
    <message>
        <source>There is no such game on this host.</source>
        <translation>Esa partida no existe en este anfitrión.</translation>
    </message>
    <message>
        <source>Only the table&apos;s host can do that.</source>
        <translation>Solo el anfitrión de la mesa puede hacer eso.</translation>
    </message>
    <message>
        <source>The game has already started.</source>
        <translation>La partida ya empezó.</translation>
    </message>
    <message>
        <source>The game is paused. Join it again to go on.</source>
        <translation>La partida está en pausa. Vuelve a unirte para seguir.</translation>
    </message>
    <message>
        <source>The game has not started yet.</source>
        <translation>La partida aún no ha empezado.</translation>
    </message>
    <message>
        <source>The room has moved to %1&apos;s computer.</source>
        <translation>La sala se ha trasladado al ordenador de %1.</translation>
    </message>
    <message>
        <source>The room is moving to another computer. Wait a moment.</source>
        <translation>La sala se está trasladando a otro ordenador. Espera un momento.</translation>
    </message>
    <message>
        <source>The table is on a break.</source>
        <translation>La mesa está en un descanso.</translation>
    </message>
    <message>
        <source>You have no seat at this table.</source>
        <translation>No tienes asiento en esta mesa.</translation>
    </message>
    <message>
        <source>The table&apos;s host has muted you.</source>
        <translation>El anfitrión de la mesa te ha silenciado.</translation>
    </message>
    <message>
        <source>The table&apos;s host has removed you from this table.</source>
        <translation>El anfitrión te ha expulsado de esta mesa.</translation>
    </message>
    <message>
        <source>You are out of the game. Those who still play decide.</source>
        <translation>Estás fuera de la partida. Deciden quienes siguen jugando.</translation>
    </message>
</context>
<context>
    <name>TableName</name>
    <message>
        <source>%1&apos;s table</source>
        <translation>Mesa de %1</translation>
    </message>
    <message>
        <source>Solo game</source>
        <translation>Partida a solas</translation>
    </message>
    <message>
        <source>Chess room</source>
        <translation>Sala de ajedrez</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Mesa abierta</translation>
    </message>
</context>
<context>
    <name>TableStatus</name>
    <message>
        <source>%1 of %2 seats taken</source>
        <translation>%1 de %2 asientos ocupados</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Choosing the next game</source>
        <translation>Eligiendo el próximo juego</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En juego</translation>
    </message>
</context>
<context>
    <name>Takebacks</name>
    <message>
        <source>That move cannot be taken back: it, or one after it, drew dice or a card, or showed a secret.</source>
        <translation>Esa jugada no se puede deshacer: en ella o después se tiraron dados, se robó una carta o se reveló un secreto.</translation>
    </message>
    <message>
        <source>That move cannot be taken back: a player has left the game since.</source>
        <translation>Esa jugada no se puede deshacer: alguien ha quedado fuera desde entonces.</translation>
    </message>
    <message>
        <source>A request to take back a move is already open.</source>
        <translation>Ya hay una petición de deshacer una jugada.</translation>
    </message>
    <message>
        <source>Nobody has asked to take back a move.</source>
        <translation>Nadie ha pedido deshacer una jugada.</translation>
    </message>
    <message>
        <source>The other players answer your request.</source>
        <translation>Los demás jugadores responden a tu petición.</translation>
    </message>
</context>
<context>
    <name>TicTacToe</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>Crosses against noughts: the first with three in a row wins.</source>
        <translation>Cruces contra círculos: gana quien alinee tres primero.</translation>
    </message>
    <message>
        <source>so long a line does not fit on the board.</source>
        <translation>una línea tan larga no cabe en el tablero.</translation>
    </message>
    <message>
        <source>That row and column are not on the board.</source>
        <translation>Esa fila y columna no están en el tablero.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>Esa casilla está ocupada.</translation>
    </message>
    <message>
        <source>%1 marked row %2, column %3.</source>
        <translation>%1 marcó fila %2, columna %3.</translation>
    </message>
    <message>
        <source>Mark row %1, column %2</source>
        <translation>Marcar fila %1, columna %2</translation>
    </message>
</context>
<context>
    <name>TicTacToeBoard</name>
    <message>
        <source>Mark row %1, column %2.</source>
        <translation>Marca fila %1, columna %2.</translation>
    </message>
    <message>
        <source>%1 is choosing a square.</source>
        <translation>%1 está eligiendo casilla.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn: draw a cross, and get %n in a row.</source>
        <translation>
            <numerusform>Tu turno: dibuja una cruz y haz %n en raya.</numerusform>
            <numerusform>Tu turno: dibuja una cruz y haz %n en raya.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn: draw a nought, and get %n in a row.</source>
        <translation>
            <numerusform>Tu turno: dibuja un círculo y haz %n en raya.</numerusform>
            <numerusform>Tu turno: dibuja un círculo y haz %n en raya.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark row %1, column %2</source>
        <translation>Marcar fila %1, columna %2</translation>
    </message>
    <message>
        <source>Crosses · open lines: %1</source>
        <translation>Cruces · líneas abiertas: %1</translation>
    </message>
    <message>
        <source>Noughts · open lines: %1</source>
        <translation>Círculos · líneas abiertas: %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>cruz</translation>
    </message>
    <message>
        <source>nought</source>
        <translation>círculo</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>You draw the crosses.</source>
        <translation>Dibujas las cruces.</translation>
    </message>
    <message>
        <source>You draw the noughts.</source>
        <translation>Dibujas los círculos.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Get %1 of your marks in a line to win: across, down or slanting.</source>
        <translation>Ganas con %1 marcas tuyas en línea: horizontal, vertical o diagonal.</translation>
    </message>
    <message>
        <source>Click an empty square to draw your mark. Then it is the other player&apos;s turn.</source>
        <translation>Haz clic en una casilla vacía para dibujar tu marca. Después le toca a tu rival.</translation>
    </message>
    <message>
        <source>You need only one more mark for a line. Put it here to win!</source>
        <translation>Solo te falta una marca para hacer línea. ¡Ponla aquí y ganas!</translation>
    </message>
    <message>
        <source>Watch out! The other player needs only one more mark. Put yours there first.</source>
        <translation>¡Cuidado! A tu rival solo le falta una marca. Pon la tuya ahí antes.</translation>
    </message>
    <message>
        <source>Few squares are left. If they fill up and nobody has a line, it is a draw.</source>
        <translation>Quedan pocas casillas. Si se llenan y nadie hace línea, es un empate.</translation>
    </message>
</context>
<context>
    <name>TicTacToeLook</name>
    <message>
        <source>Lines still open</source>
        <translation>Líneas aún abiertas</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Oficial</translation>
    </message>
    <message>
        <source>Three by three, three in a row.</source>
        <translation>Tres por tres, tres en raya.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>Five by five, with room for a trap.</source>
        <translation>Cinco por cinco, con espacio para una trampa.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinco en raya</translation>
    </message>
    <message>
        <source>Ten by ten, in the manner of Gomoku.</source>
        <translation>Diez por diez, al estilo del gomoku.</translation>
    </message>
    <message>
        <source>Squares on a side</source>
        <translation>Casillas por lado</translation>
    </message>
    <message>
        <source>Marks in a row to win</source>
        <translation>Marcas en raya para ganar</translation>
    </message>
</context>
<context>
    <name>TicTacToeReviewer</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>Row %1, column %2 would have won at once.</source>
        <translation>La fila %1, columna %2 habría ganado en el acto.</translation>
    </message>
    <message>
        <source>This lets %1 win in row %2, column %3.</source>
        <translation>Esto permite a %1 ganar en la fila %2, columna %3.</translation>
    </message>
    <message>
        <source>This lets %1 make two threats at once, in row %2, column %3.</source>
        <translation>Esto permite a %1 crear dos amenazas a la vez, en la fila %2, columna %3.</translation>
    </message>
    <message>
        <source>Row %1, column %2 would have won, with two threats at once.</source>
        <translation>La fila %1, columna %2 habría ganado, con dos amenazas a la vez.</translation>
    </message>
    <message>
        <source>With best play row %2, column %3 wins, but now %1 can force a win.</source>
        <translation>Con el mejor juego la fila %2, columna %3 gana, pero ahora %1 puede forzar la victoria.</translation>
    </message>
    <message>
        <source>Now %1 can force a win, and row %2, column %3 would have kept the game open.</source>
        <translation>Ahora %1 puede forzar la victoria, y la fila %2, columna %3 habría mantenido abierta la partida.</translation>
    </message>
    <message>
        <source>With best play, row %1, column %2 would have won.</source>
        <translation>Con el mejor juego, la fila %1, columna %2 habría ganado.</translation>
    </message>
    <message>
        <source>Row %1, column %2 would have given better chances.</source>
        <translation>La fila %1, columna %2 habría dado más posibilidades.</translation>
    </message>
</context>
<context>
    <name>TlsIdentity</name>
    <message>
        <source>Connections cannot be encrypted: Qt&apos;s TLS plugin or OpenSSL 3 is missing.</source>
        <translation>No se pueden cifrar las conexiones: falta el complemento TLS de Qt u OpenSSL 3.</translation>
    </message>
    <message>
        <source>This computer&apos;s key was damaged, and is kept as %1. No game is lost. Friends will be told that the key has changed, and must accept the new one.</source>
        <translation>La clave de este ordenador estaba dañada y se conserva como %1. No se ha perdido ninguna partida. A tus amigos se les avisará del cambio de clave y tendrán que aceptar la nueva.</translation>
    </message>
    <message>
        <source>The key %1 cannot be read or written. Until it can, this computer has another key at each start.</source>
        <translation>La clave %1 no se puede leer ni escribir. Mientras tanto, este ordenador tendrá otra clave en cada inicio.</translation>
    </message>
</context>
<context>
    <name>TradePanel</name>
    <message>
        <source>Trade with</source>
        <translation>Trato con</translation>
    </message>
    <message>
        <source>You give</source>
        <translation>Das</translation>
    </message>
    <message>
        <source>You get</source>
        <translation>Recibes</translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation>Tienes %1</translation>
    </message>
    <message>
        <source>No deeds</source>
        <translation>Sin propiedades</translation>
    </message>
    <message>
        <source>Jail cards: %1 of %2</source>
        <translation>Cartas: %1 de %2</translation>
    </message>
    <message>
        <source>Send offer</source>
        <translation>Enviar oferta</translation>
    </message>
    <message>
        <source>Click deeds, here or on the board, and add cash.</source>
        <translation>Elige propiedades, aquí o en el tablero, y añade dinero.</translation>
    </message>
    <message>
        <source>You give %1 for %2.</source>
        <translation>Das %1 por %2.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Jail cards: %1</source>
        <translation>Cartas de libertad: %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Your offer to %1</source>
        <translation>Tu oferta a %1</translation>
    </message>
    <message>
        <source>An offer from %1</source>
        <translation>Oferta de %1</translation>
    </message>
    <message>
        <source>%1 gets</source>
        <translation>%1 recibe</translation>
    </message>
    <message>
        <source>Withdraw offer</source>
        <translation>Retirar oferta</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contraoferta</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
    <message>
        <source>The offer from %1 stands until you send your counter.</source>
        <translation>La oferta de %1 sigue en pie hasta que envíes la tuya.</translation>
    </message>
    <message>
        <source>Send counter</source>
        <translation>Contraofertar</translation>
    </message>
    <message>
        <source>%1 In the trade.</source>
        <translation>%1 En el trato.</translation>
    </message>
</context>
<context>
    <name>TradeSummary</name>
    <message>
        <source>You complete the %1 group.</source>
        <translation>Completas el grupo %1.</translation>
    </message>
    <message>
        <source>%1 completes the %2 group.</source>
        <translation>%1 completa el grupo %2.</translation>
    </message>
    <message>
        <source>You pay %1 mortgage interest.</source>
        <translation>Pagas %1 de intereses.</translation>
    </message>
    <message>
        <source>%1 pays %2 mortgage interest.</source>
        <translation>%1 paga %2 de intereses.</translation>
    </message>
</context>
<context>
    <name>UciAnalyser</name>
    <message>
        <source>The engine &quot;%1&quot; answered with an illegal move.</source>
        <translation>El motor «%1» respondió con una jugada ilegal.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; gave no score.</source>
        <translation>El motor «%1» no dio ninguna evaluación.</translation>
    </message>
</context>
<context>
    <name>UciEngine</name>
    <message>
        <source>The engine &quot;%1&quot; answered with an illegal move.</source>
        <translation>El motor «%1» respondió con una jugada ilegal.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; does not play Chess960.</source>
        <translation>El motor «%1» no juega al Ajedrez 960.</translation>
    </message>
</context>
<context>
    <name>UciGo</name>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 debe ser un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>Unknown limit &quot;%1&quot;.</source>
        <translation>Límite desconocido: «%1».</translation>
    </message>
    <message>
        <source>The count was stopped.</source>
        <translation>Se detuvo el recuento.</translation>
    </message>
</context>
<context>
    <name>UciSession</name>
    <message>
        <source>Unknown command &quot;%1&quot;.</source>
        <translation>Comando desconocido: «%1».</translation>
    </message>
    <message>
        <source>Bad FEN: %1</source>
        <translation>FEN no válido: %1</translation>
    </message>
    <message>
        <source>A position is &quot;startpos&quot; or &quot;fen&quot; and a FEN, then perhaps &quot;moves&quot;.</source>
        <translation>Una posición es &quot;startpos&quot;, o &quot;fen&quot; y un FEN; puede seguir &quot;moves&quot;.</translation>
    </message>
    <message>
        <source>UCI_Chess960 must be true or false in &quot;%1&quot;.</source>
        <translation>UCI_Chess960 debe ser true o false en «%1».</translation>
    </message>
    <message>
        <source>Unknown option in &quot;%1&quot;. There are Level and UCI_Chess960.</source>
        <translation>Opción desconocida en «%1». Existen Level y UCI_Chess960.</translation>
    </message>
    <message>
        <source>The last position was refused, so there is no move.</source>
        <translation>La última posición se rechazó, así que no hay jugada.</translation>
    </message>
    <message>
        <source>Level must be easy, medium, hard or 1 to 10 in &quot;%1&quot;.</source>
        <translation>Level debe ser easy, medium, hard o de 1 a 10 en «%1».</translation>
    </message>
</context>
<context>
    <name>UserText</name>
    <message>
        <source>A name cannot hold line breaks or control characters.</source>
        <translation>Un nombre no puede tener saltos de línea ni caracteres de control.</translation>
    </message>
    <message>
        <source>A player&apos;s name has %1 to %2 characters.</source>
        <translation>El nombre de un jugador tiene de %1 a %2 caracteres.</translation>
    </message>
    <message>
        <source>A table&apos;s name has %1 to %2 characters.</source>
        <translation>El nombre de una mesa tiene de %1 a %2 caracteres.</translation>
    </message>
    <message>
        <source>A name needs a character that can be seen.</source>
        <translation>Un nombre necesita algún carácter visible.</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Board games with friends on this network</source>
        <translation>Juegos de mesa con amigos en esta red</translation>
    </message>
    <message>
        <source>Join table</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>This host has a passcode, so its tables are not listed here.</source>
        <translation>Este anfitrión tiene un código de acceso, por lo que sus mesas no aparecen aquí.</translation>
    </message>
    <message>
        <source>No table is open at the moment.</source>
        <translation>Ahora mismo no hay ninguna mesa abierta.</translation>
    </message>
    <message>
        <source>Open LAN Games</source>
        <translation>Abrir LAN Games</translation>
    </message>
    <message>
        <source>Open tables</source>
        <translation>Mesas abiertas</translation>
    </message>
    <message>
        <source>Install LAN Games on your computer. The games are played there, not in the browser.</source>
        <translation>Instala LAN Games en tu equipo. Se juega ahí, no en el navegador.</translation>
    </message>
    <message>
        <source>Click a button above, and let the browser open LAN Games.</source>
        <translation>Haz clic en un botón de arriba y deja que el navegador abra LAN Games.</translation>
    </message>
    <message>
        <source>If nothing opens, start LAN Games and type %1 into its address box.</source>
        <translation>Si no se abre nada, inicia LAN Games y escribe %1 en su campo de dirección.</translation>
    </message>
    <message>
        <source>Host&apos;s key: %1</source>
        <translation>Clave del anfitrión: %1</translation>
    </message>
    <message>
        <source>How to join</source>
        <translation>Cómo unirse</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>About LAN Games</source>
        <translation>Acerca de LAN Games</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Abrir un archivo de partida…</translation>
    </message>
</context>
<context>
    <name>Wire</name>
    <message>
        <source>Unknown event &quot;%1&quot;.</source>
        <translation>Evento desconocido: «%1».</translation>
    </message>
</context>
<context>
    <name>Yahtzee</name>
    <message>
        <source>Roll again</source>
        <translation>Tirar otra vez</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>%1 scored %2 in %3 with %4.</source>
        <translation>%1 anotó %2 en %3 con %4.</translation>
    </message>
    <message>
        <source>Another Yahtzee brings %1 more!</source>
        <translation>¡Otro Yahtzee da %1 más!</translation>
    </message>
    <message>
        <source>That earns the upper bonus of %1.</source>
        <translation>Eso da el bono superior de %1.</translation>
    </message>
    <message>
        <source>%1 ended with a total of %2.</source>
        <translation>%1 terminó con un total de %2.</translation>
    </message>
    <message>
        <source>Yahtzee</source>
        <translation>Yahtzee</translation>
    </message>
    <message>
        <source>Five dice, three rolls, and thirteen boxes to fill.</source>
        <translation>Cinco dados, tres tiradas y trece casillas por llenar.</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>Te rendiste.</translation>
    </message>
    <message>
        <source>You have no roll left. Choose a box.</source>
        <translation>No te quedan tiradas. Elige una casilla.</translation>
    </message>
    <message>
        <source>The first roll of a turn takes all five dice.</source>
        <translation>La primera tirada del turno es con los cinco dados.</translation>
    </message>
    <message>
        <source>Roll the dice first.</source>
        <translation>Tira primero los dados.</translation>
    </message>
    <message>
        <source>That box is already filled.</source>
        <translation>Esa casilla ya está llena.</translation>
    </message>
    <message>
        <source>This Yahtzee must go in the upper box of its number.</source>
        <translation>Este Yahtzee debe ir en la casilla superior de su número.</translation>
    </message>
    <message>
        <source>This Yahtzee must go in an open lower box.</source>
        <translation>Este Yahtzee debe ir en una casilla inferior libre.</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Unos</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Doses</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Treses</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Cuatros</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cincos</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Seises</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Trío</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Póker</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Escalera corta</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Escalera larga</translation>
    </message>
    <message>
        <source>Yahtzee</source>
        <comment>the box</comment>
        <translation>Yahtzee</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>ones</source>
        <translation>unos</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>doses</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>treses</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>cuatros</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>cincos</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>seises</translation>
    </message>
    <message>
        <source>Rolling all five dice again is worth %1 points more.</source>
        <translation>Volver a tirar los cinco dados vale %1 puntos más.</translation>
    </message>
    <message>
        <source>Holding just one %1 is worth %2 points more.</source>
        <translation>Guardar solo un %1 vale %2 puntos más.</translation>
    </message>
    <message>
        <source>Holding %1 is worth %2 points more.</source>
        <translation>Guardar %1 vale %2 puntos más.</translation>
    </message>
    <message>
        <source>Holding the two %1 is worth %2 points more.</source>
        <translation>Guardar los dos %1 vale %2 puntos más.</translation>
    </message>
    <message>
        <source>Holding the three %1 is worth %2 points more.</source>
        <translation>Guardar los tres %1 vale %2 puntos más.</translation>
    </message>
    <message>
        <source>Holding the four %1 is worth %2 points more.</source>
        <translation>Guardar los cuatro %1 vale %2 puntos más.</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Tirar los cinco</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>Guardar %1</translation>
    </message>
    <message>
        <source>Scoring %1 in %2 is worth %3 points more over the whole game.</source>
        <translation>Anotar %1 en %2 vale %3 puntos más en toda la partida.</translation>
    </message>
</context>
<context>
    <name>YahtzeeBoard</name>
    <message>
        <source>%1 is rolling.</source>
        <translation>%1 está tirando.</translation>
    </message>
    <message>
        <source>%1 is choosing a box.</source>
        <translation>%1 está eligiendo casilla.</translation>
    </message>
    <message>
        <source>A zero in %1? Click it again, or press Space.</source>
        <translation>¿Un cero en %1? Haz clic otra vez o pulsa Espacio.</translation>
    </message>
    <message>
        <source>Take the zero</source>
        <translation>Anotar cero</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Roll all again</source>
        <translation>Tirar todos</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Roll one die</source>
        <translation>Tirar un dado</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Tirar %n dado</numerusform>
            <numerusform>Tirar %n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>For a zero, click the box, or use the arrows and Return.</source>
        <translation>Para un cero, haz clic en la casilla o usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>Score %1 in %2</source>
        <translation>Anotar %1 en %2</translation>
    </message>
    <message>
        <source>You are holding all five dice. Release one, or choose a box.</source>
        <translation>Guardaste los cinco dados. Suelta uno o elige una casilla.</translation>
    </message>
    <message>
        <source>Yahtzee!</source>
        <translation>¡Yahtzee!</translation>
    </message>
    <message>
        <source>Bonus +%1</source>
        <translation>Bono +%1</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Total: %1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Tirar otra vez</translation>
    </message>
    <message>
        <source>No roll left</source>
        <translation>Sin tiradas</translation>
    </message>
    <message>
        <source>Rolls left</source>
        <translation>Tiradas</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>A tie at %1</source>
        <translation>Empate a %1</translation>
    </message>
    <message>
        <source>Roll all five dice again.</source>
        <translation>Vuelve a tirar los cinco dados.</translation>
    </message>
    <message>
        <source>Roll the dice.</source>
        <translation>Tira los dados.</translation>
    </message>
    <message>
        <source>Keep the %1, and roll the rest.</source>
        <translation>Guarda %1 y tira el resto.</translation>
    </message>
    <message>
        <source>Take a zero in %1.</source>
        <translation>Anota un cero en %1.</translation>
    </message>
    <message>
        <source>Score %1 in %2.</source>
        <translation>Anota %1 en %2.</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <translation>Jugar la pista</translation>
    </message>
    <message>
        <source>%1 rolled %2.</source>
        <translation>%1 sacó %2.</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>%1 guardado</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>scores %1</source>
        <translation>da %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open boxes</source>
        <translation>Casillas libres</translation>
    </message>
    <message>
        <source>Filled boxes</source>
        <translation>Casillas anotadas</translation>
    </message>
    <message>
        <source>Your total is %1. The upper boxes have %2, and the bonus takes %3.</source>
        <translation>Tu total es %1. Arriba tienes %2, y el bono exige %3.</translation>
    </message>
    <message>
        <source>Roll five dice and collect as many points as you can. Each turn fills one box of your sheet. Click here to roll.</source>
        <translation>Tira cinco dados y suma todos los puntos que puedas. En cada turno llenas una casilla de tu hoja. Haz clic aquí para tirar.</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the others again. You have up to %1 rolls in a turn.</source>
        <translation>Haz clic en los dados que quieras guardar y vuelve a tirar los demás. Tienes hasta %1 tiradas por turno.</translation>
    </message>
    <message>
        <source>Each free box shows what your dice are worth there. Click one to take its points. A box can be used only once.</source>
        <translation>Cada casilla libre muestra lo que valen ahí tus dados. Haz clic en una para anotar. Cada casilla se usa una sola vez.</translation>
    </message>
    <message>
        <source>With three or four dice alike, these boxes count all your dice. Five alike are a Yahtzee!</source>
        <translation>Con tres o cuatro dados iguales, aquí suman todos tus dados. ¡Cinco iguales son un Yahtzee!</translation>
    </message>
    <message>
        <source>Three of one number and two of another make a full house.</source>
        <translation>Tres de un número y dos de otro forman un full.</translation>
    </message>
    <message>
        <source>Four numbers in a row, like 2, 3, 4, 5, are a small straight. Five in a row are a large one.</source>
        <translation>Cuatro números seguidos, como 2, 3, 4, 5, son una escalera pequeña. Cinco seguidos son una grande.</translation>
    </message>
    <message>
        <source>When nothing fits, you must still fill a box. Put the zero in one that is hard to get.</source>
        <translation>Aunque nada encaje, tienes que llenar una casilla. Pon el cero en una difícil de conseguir.</translation>
    </message>
    <message>
        <source>Each of these boxes counts only the dice with its number. Reach %1 in them together for a bonus of %2.</source>
        <translation>En estas casillas solo cuentan los dados con su número. Si suman %1, ganas una bonificación de %2.</translation>
    </message>
</context>
<context>
    <name>YahtzeeLook</name>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Oficial</translation>
    </message>
    <message>
        <source>Three rolls; a further Yahtzee is a joker and pays 100.</source>
        <translation>Tres tiradas; cada Yahtzee extra es comodín y da 100.</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Sencillo</translation>
    </message>
    <message>
        <source>No jokers, and no bonus for a further Yahtzee.</source>
        <translation>Sin comodines ni bono por Yahtzee extra.</translation>
    </message>
    <message>
        <source>Generous</source>
        <translation>Generoso</translation>
    </message>
    <message>
        <source>Four rolls, and a joker goes where you like.</source>
        <translation>Cuatro tiradas, y el comodín va donde quieras.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Comodín</translation>
    </message>
    <message>
        <source>Upper box first</source>
        <translation>Primero la superior</translation>
    </message>
    <message>
        <source>Any box</source>
        <translation>Cualquier casilla</translation>
    </message>
    <message>
        <source>No joker</source>
        <translation>Sin comodín</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Tiradas por turno</translation>
    </message>
    <message>
        <source>Upper bonus from</source>
        <translation>Bono superior desde</translation>
    </message>
    <message>
        <source>Upper bonus</source>
        <translation>Bono superior</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Escalera corta</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Escalera larga</translation>
    </message>
    <message>
        <source>Five alike</source>
        <translation>Cinco iguales</translation>
    </message>
    <message>
        <source>Each further Yahtzee</source>
        <translation>Cada Yahtzee extra</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Guardar o soltar un dado</translation>
    </message>
    <message>
        <source>Leave a box unchosen</source>
        <translation>Dejar una casilla sin elegir</translation>
    </message>
</context>
<context>
    <name>ZstdFrame</name>
    <message>
        <source>A saved game may have %1 MiB, %2 MiB when unpacked, and %3 MiB in one step.</source>
        <translation>Una partida guardada puede ocupar %1 MiB, %2 MiB descomprimida y %3 MiB en un paso.</translation>
    </message>
    <message>
        <source>The game could not be packed: %1.</source>
        <translation>No se pudo comprimir la partida: %1.</translation>
    </message>
    <message>
        <source>The file is damaged (%1).</source>
        <translation>El archivo está dañado (%1).</translation>
    </message>
    <message>
        <source>The file is cut short. Copy or save it again.</source>
        <translation>El archivo está incompleto. Vuelve a copiarlo o guardarlo.</translation>
    </message>
    <message>
        <source>The file is damaged (it goes on after its end).</source>
        <translation>El archivo está dañado (sigue después de su final).</translation>
    </message>
</context>
<context>
    <name>lan::AboutDialog</name>
    <message>
        <source>About LAN Games</source>
        <translation>Acerca de LAN Games</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2</source>
        <translation>Versión %1, con Qt %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>LAN Games</source>
        <translation>LAN Games</translation>
    </message>
    <message>
        <source>Board games with friends on the LAN, or against bots.</source>
        <translation>Juegos de mesa con amigos en la red local o contra bots.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. © The LAN Games authors.</source>
        <translation>Software libre con licencia MIT. © Los autores de LAN Games.</translation>
    </message>
    <message>
        <source>The games&apos; names are their owners&apos; trademarks. This project is not theirs, and they do not endorse it; its art and texts are its own.</source>
        <translation>Los nombres de los juegos son marcas de sus propietarios. Este proyecto no es suyo ni cuenta con su respaldo; sus ilustraciones y textos son propios.</translation>
    </message>
    <message>
        <source>Risk&apos;s map is made with Natural Earth (public domain). The Chess bot was trained on positions that Stockfish evaluated.</source>
        <translation>El mapa de Risk está hecho con Natural Earth (dominio público). El bot de ajedrez se entrenó con posiciones evaluadas por Stockfish.</translation>
    </message>
</context>
<context>
    <name>lan::Accounts</name>
    <message>
        <source>A password has %1 to %2 characters.</source>
        <translation>Una contraseña tiene de %1 a %2 caracteres.</translation>
    </message>
    <message>
        <source>The name or the password is wrong.</source>
        <translation>El nombre o la contraseña son incorrectos.</translation>
    </message>
    <message>
        <source>The token is missing or not valid. Log in again.</source>
        <translation>El token falta o no es válido. Vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>An avatar is named by up to 24 small letters.</source>
        <translation>El nombre de un avatar tiene hasta 24 letras minúsculas.</translation>
    </message>
    <message>
        <source>The name %1 is taken.</source>
        <translation>El nombre %1 ya está en uso.</translation>
    </message>
    <message>
        <source>%1 logins are waiting already. Try again in a moment.</source>
        <translation>Ya hay %1 inicios de sesión en espera. Vuelve a intentarlo en un momento.</translation>
    </message>
</context>
<context>
    <name>lan::AccuracyChart</name>
    <message>
        <source>Accuracy, the oldest game first: %1</source>
        <translation>Precisión, desde la partida más antigua: %1</translation>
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
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Accuracy is how well a player chose. Luck is what chance gave them, or took, beyond the expected.</source>
        <translation>La precisión indica lo bien que alguien eligió. La suerte es lo que el azar dio o quitó más allá de lo esperado.</translation>
    </message>
    <message>
        <source>Accuracy is how well a player chose.</source>
        <translation>La precisión indica lo bien que alguien eligió.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>%1: accuracy %2</source>
        <translation>%1: precisión %2</translation>
    </message>
    <message>
        <source>%1: accuracy %2, luck %3</source>
        <translation>%1: precisión %2, suerte %3</translation>
    </message>
</context>
<context>
    <name>lan::AwayCard</name>
    <message>
        <source>While you were away</source>
        <translation>Mientras no estabas</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>lan::Banner</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>lan::Board</name>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <translation>Jugar la pista</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Estás mirando.</translation>
    </message>
    <message>
        <source>Put the piece back</source>
        <translation>Devolver la pieza a su sitio</translation>
    </message>
    <message>
        <source>Turn the board round</source>
        <translation>Girar el tablero</translation>
    </message>
    <message>
        <source>Offer or accept a draw</source>
        <translation>Ofrecer o aceptar tablas</translation>
    </message>
    <message>
        <source>Decline a draw</source>
        <translation>Rechazar las tablas</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 ofrece tablas.</translation>
    </message>
    <message>
        <source>Accept draw</source>
        <translation>Aceptar tablas</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Offer draw</source>
        <translation>Ofrecer tablas</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Move here</source>
        <translation>Mover aquí</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Tomar</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
</context>
<context>
    <name>lan::BoardView</name>
    <message>
        <source>Game board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>The arrows move the cursor. %1 reads your position. The question mark lists all keys.</source>
        <translation>Las flechas mueven el cursor. %1 lee tu posición. El signo de interrogación muestra todas las teclas.</translation>
    </message>
</context>
<context>
    <name>lan::ChancesGraph</name>
    <message>
        <source>Chances of winning</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>Left and Right step through the game, and Up and Down through its decisions. Space goes to the next turning point.</source>
        <translation>Izquierda y Derecha recorren la partida, y Arriba y Abajo sus decisiones. Espacio va al siguiente momento clave.</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Puntos perdidos</translation>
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
        <translation>Di algo…</translation>
    </message>
    <message>
        <source>Chat message</source>
        <translation>Mensaje de chat</translation>
    </message>
    <message>
        <source>Esc leaves the chat</source>
        <translation>Esc sale del chat</translation>
    </message>
    <message>
        <source>1 new</source>
        <translation>1 nuevo</translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <translation>
            <numerusform>%n nuevo</numerusform>
            <numerusform>%n nuevos</numerusform>
        </translation>
    </message>
    <message>
        <source>The table&apos;s host has muted you.</source>
        <translation>El anfitrión de la mesa te ha silenciado.</translation>
    </message>
</context>
<context>
    <name>lan::ConfettiOverlay</name>
    <message>
        <source>%1 celebrates!</source>
        <translation>¡%1 lo celebra!</translation>
    </message>
</context>
<context>
    <name>lan::ConnectionBanner</name>
    <message>
        <source>%1 The search for the true host goes on.</source>
        <translation>%1 Se sigue buscando al verdadero anfitrión.</translation>
    </message>
    <message>
        <source>The host is out of reach. Your game is safe. Next try in %1 s.</source>
        <translation>El anfitrión no responde. Tu partida está a salvo. Nuevo intento en %1 s.</translation>
    </message>
    <message>
        <source>The host is out of reach. Your game is safe. Trying again…</source>
        <translation>El anfitrión no responde. Tu partida está a salvo. Reintentando…</translation>
    </message>
    <message>
        <source>%1 is away. A bot steps in after %2 s.</source>
        <translation>%1 está ausente. Entra un bot en %2 s.</translation>
    </message>
    <message>
        <source>%1 is away. Their turn is skipped in %2 s.</source>
        <translation>%1 está ausente. Pierde el turno en %2 s.</translation>
    </message>
    <message>
        <source>The host has stopped hosting. Everything is saved, and goes on here when they host again.</source>
        <translation>El anfitrión ha dejado de alojar. Todo está guardado y seguirá aquí cuando vuelva.</translation>
    </message>
</context>
<context>
    <name>lan::DecisionCard</name>
    <message>
        <source>You chose: %1</source>
        <translation>Tu elección: %1</translation>
    </message>
    <message>
        <source>%1 chose: %2</source>
        <translation>%1 eligió: %2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mejor: %1</translation>
    </message>
    <message>
        <source>Nothing to judge here</source>
        <translation>Nada que evaluar aquí</translation>
    </message>
    <message>
        <source>Not judged yet</source>
        <translation>Aún sin evaluar</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>A continuación: %1</translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation>El final de la partida</translation>
    </message>
    <message>
        <source>The last position</source>
        <translation>La última posición</translation>
    </message>
    <message>
        <source>Choose a decision, or click in the graph.</source>
        <translation>Elige una jugada o haz clic en el gráfico.</translation>
    </message>
</context>
<context>
    <name>lan::DecisionList</name>
    <message>
        <source>Better: %1</source>
        <translation>Mejor: %1</translation>
    </message>
</context>
<context>
    <name>lan::DecisionTabs</name>
    <message>
        <source>Turning points</source>
        <translation>Momentos clave</translation>
    </message>
    <message>
        <source>All decisions</source>
        <translation>Todas las jugadas</translation>
    </message>
    <message>
        <source>None found so far.</source>
        <translation>Ninguno hasta ahora.</translation>
    </message>
    <message>
        <source>There was no decision to judge.</source>
        <translation>No hubo ninguna decisión que evaluar.</translation>
    </message>
    <message>
        <source>No clear mistake was found. Well played!</source>
        <translation>No se encontró ningún error claro. ¡Bien jugado!</translation>
    </message>
    <message>
        <source>Nobody made a mistake. Well played!</source>
        <translation>Nadie cometió errores. ¡Bien jugado!</translation>
    </message>
    <message>
        <source>You made no mistakes. Well played!</source>
        <translation>No cometiste errores. ¡Bien jugado!</translation>
    </message>
    <message>
        <source>%1 made no mistakes.</source>
        <translation>%1 no cometió errores.</translation>
    </message>
</context>
<context>
    <name>lan::DiscoveryResponder</name>
    <message>
        <source>Friends must type the address: UDP port %1 cannot be used (%2).</source>
        <translation>Tus amigos deben escribir la dirección: no se puede usar el puerto UDP %1 (%2).</translation>
    </message>
</context>
<context>
    <name>lan::EndVoteController</name>
    <message>
        <source>End now: whoever leads wins</source>
        <translation>Terminar ya: gana quien va primero</translation>
    </message>
    <message>
        <source>Abandon: it counts for nobody</source>
        <translation>Anular: no cuenta para nadie</translation>
    </message>
    <message>
        <source>%1 asks to end the game now. Whoever leads wins.</source>
        <translation>%1 pide terminar ya la partida. Gana quien va primero.</translation>
    </message>
    <message>
        <source>%1 asks to abandon the game. It would count for nobody.</source>
        <translation>%1 pide anular la partida. No contaría para nadie.</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree. Under Seats, the host can give the seat of someone who is away to a bot.</source>
        <translation>Esperando el acuerdo de %1. En «Asientos», el anfitrión puede dar a un bot el asiento de quien está ausente.</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree…</source>
        <translation>Esperando el acuerdo de %1…</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>End the game now? Whoever leads wins.</source>
        <translation>¿Terminar ya la partida? Gana quien va primero.</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Terminar ya</translation>
    </message>
    <message>
        <source>Abandon the game? It counts for nobody.</source>
        <translation>¿Anular la partida? No cuenta para nadie.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Anular la partida</translation>
    </message>
</context>
<context>
    <name>lan::ExportMenu</name>
    <message>
        <source>Saved games (*.%1)</source>
        <translation>Partidas guardadas (*.%1)</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>Guardar en un archivo…</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Guardar como %1…</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Copiar como %1</translation>
    </message>
    <message>
        <source>Copy the position as FEN</source>
        <translation>Copiar la posición como FEN</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>La posición está en el portapapeles.</translation>
    </message>
    <message>
        <source>The game is on the clipboard, as %1.</source>
        <translation>La partida está en el portapapeles, como %1.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Archivos %1 (*.%2)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardada como %1</translation>
    </message>
    <message>
        <source>The game could not be saved as %1: %2</source>
        <translation>No se pudo guardar la partida como %1: %2</translation>
    </message>
</context>
<context>
    <name>lan::FileOpener</name>
    <message>
        <source>Open a game file</source>
        <translation>Abrir archivo de partida</translation>
    </message>
    <message>
        <source>Game files (%1)</source>
        <translation>Archivos de partida (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>That is a link. Download the file, then open it here.</source>
        <translation>Eso es un enlace. Descarga el archivo y ábrelo aquí.</translation>
    </message>
    <message>
        <source>There is no text to open. Copy a game or a FEN first.</source>
        <translation>No hay texto que abrir. Copia primero una partida o un FEN.</translation>
    </message>
    <message>
        <source>That text is larger than %1 MiB.</source>
        <translation>Ese texto ocupa más de %1 MiB.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>No se puede abrir %1. %2</translation>
    </message>
    <message>
        <source>Reading the text… %1%</source>
        <translation>Leyendo el texto… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Reading %1… %2%</source>
        <translation>Leyendo %1… %2&#xa0;%</translation>
    </message>
</context>
<context>
    <name>lan::FilePage</name>
    <message>
        <source>Previous game</source>
        <translation>Partida anterior</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partida siguiente</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>From text</source>
        <translation>Desde texto</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Partida %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>lan::GameGrid</name>
    <message>
        <source>Play %1</source>
        <translation>Jugar a %1</translation>
    </message>
    <message>
        <source>%1. Starts at once, with your last choices from Play Solo.</source>
        <translation>%1. Empieza al instante, con lo último que elegiste en «Jugar a solas».</translation>
    </message>
    <message>
        <source>Play now, against bots</source>
        <translation>Juega ya contra bots</translation>
    </message>
</context>
<context>
    <name>lan::GameList</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Filter by player, event, date or result</source>
        <translation>Filtra por jugador, evento, fecha o resultado</translation>
    </message>
    <message>
        <source>Only with errors or warnings (%L1)</source>
        <translation>Solo con errores o avisos (%L1)</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Partidas: %L1</translation>
    </message>
    <message>
        <source>Games: %L1 of %L2</source>
        <translation>Partidas: %L1 de %L2</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>No se puede abrir</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>Una posición</translation>
    </message>
    <message>
        <source>Moves: %L1</source>
        <translation>Jugadas: %L1</translation>
    </message>
</context>
<context>
    <name>lan::GameSettingsForm</name>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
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
        <translation> s por jugada</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Segundos añadidos por jugada</translation>
    </message>
</context>
<context>
    <name>lan::GuideBox</name>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>No guide</source>
        <translation>Sin guía</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>¿No conoces este juego?</translation>
    </message>
    <message>
        <source>A few short cards can explain it while you play.</source>
        <translation>Unas tarjetas breves te lo explican mientras juegas.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Vale</translation>
    </message>
    <message>
        <source>End the guide</source>
        <translation>Cerrar la guía</translation>
    </message>
    <message>
        <source>Guide: card %1 of %2</source>
        <translation>Guía: tarjeta %1 de %2</translation>
    </message>
</context>
<context>
    <name>lan::HandOverController</name>
    <message>
        <source>Hand over to %1</source>
        <translation>Traspasar a %1</translation>
    </message>
    <message>
        <source>Waiting for %1 to take over…</source>
        <translation>Esperando a que %1 tome el relevo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 asks you to take over as host. The game, the chat and the scores move to your computer, and everyone follows.</source>
        <translation>%1 te pide que seas el anfitrión. La partida, el chat y el marcador pasan a tu ordenador, y todos te siguen.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Tomar el relevo</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Copying the evening&apos;s games…</source>
        <translation>Copiando las partidas de la velada…</translation>
    </message>
</context>
<context>
    <name>lan::HintController</name>
    <message>
        <source>There are hints only while you are playing.</source>
        <translation>Solo hay pistas mientras juegas.</translation>
    </message>
    <message>
        <source>There are hints only on your turn.</source>
        <translation>Solo hay pistas en tu turno.</translation>
    </message>
    <message>
        <source>Thinking of a hint…</source>
        <translation>Pensando una pista…</translation>
    </message>
</context>
<context>
    <name>lan::HomePage</name>
    <message>
        <source>Host Game</source>
        <translation>Crear partida</translation>
    </message>
    <message>
        <source>Open a table for friends on this network</source>
        <translation>Abre una mesa para amigos de esta red</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Take a seat at a friend&apos;s table</source>
        <translation>Siéntate a la mesa de tus amigos</translation>
    </message>
    <message>
        <source>Play Solo</source>
        <translation>Jugar a solas</translation>
    </message>
    <message>
        <source>Play against bots, on this computer</source>
        <translation>Juega contra bots en este equipo</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Abrir archivo de partida</translation>
    </message>
    <message>
        <source>Key: %1. A file or text can also be dropped or pasted here.</source>
        <translation>Tecla: %1. También puedes soltar o pegar aquí un archivo o texto.</translation>
    </message>
    <message>
        <source>LAN Games</source>
        <translation>LAN Games</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>the first page</comment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Playing as</source>
        <translation>Juegas como</translation>
    </message>
    <message>
        <source>Choose your avatar</source>
        <translation>Elige tu avatar</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>lan::HostClient</name>
    <message>
        <source>The file did not arrive whole. Try again.</source>
        <translation>El archivo no llegó completo. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>There is no computer named %1 on this network.</source>
        <translation>No hay ningún equipo llamado %1 en esta red.</translation>
    </message>
    <message>
        <source>Nobody answers at %1. Check the address, and that your friend is hosting.</source>
        <translation>Nadie responde en %1. Revisa la dirección y que haya una mesa abierta allí.</translation>
    </message>
    <message>
        <source>The answer from %1 is too long, or too slow.</source>
        <translation>La respuesta de %1 es demasiado larga o lenta.</translation>
    </message>
    <message>
        <source>What answers at %1 is not a LAN Games host.</source>
        <translation>Lo que responde en %1 no es un anfitrión de LAN Games.</translation>
    </message>
    <message>
        <source>The host at %1 has an older LAN Games, which cannot encrypt. Ask the host to update.</source>
        <translation>El anfitrión en %1 tiene un LAN Games antiguo, que no puede cifrar. Pídele que lo actualice.</translation>
    </message>
</context>
<context>
    <name>lan::HostList</name>
    <message>
        <source>Host&apos;s address</source>
        <translation>Dirección del anfitrión</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>En tu red</translation>
    </message>
    <message>
        <source>No table is open there yet.</source>
        <translation>Allí aún no hay mesas abiertas.</translation>
    </message>
    <message>
        <source>Looking for hosts…</source>
        <translation>Buscando anfitriones…</translation>
    </message>
    <message>
        <source>When a friend clicks Host Game, their table appears here. If it does not, their firewall must allow TCP and UDP port %1.</source>
        <translation>Cuando alguien haga clic en «Crear partida», su mesa aparecerá aquí. Si no aparece, su cortafuegos debe permitir el puerto TCP y UDP %1.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Dejar de alojar</translation>
    </message>
    <message>
        <source>You are hosting at %1</source>
        <translation>Alojas partidas en %1</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Join table</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>This version of LAN Games does not have that game.</source>
        <translation>Esta versión de LAN Games no tiene ese juego.</translation>
    </message>
    <message>
        <source>A newer game</source>
        <translation>Un juego más nuevo</translation>
    </message>
    <message>
        <source>Address or invitation link</source>
        <translation>Dirección o enlace de invitación</translation>
    </message>
    <message>
        <source>Type an address, such as 192.168.1.5, or paste a link.</source>
        <translation>Escribe una dirección, como 192.168.1.5, o pega un enlace.</translation>
    </message>
</context>
<context>
    <name>lan::HttpConnection</name>
    <message>
        <source>A request must arrive within %1 seconds.</source>
        <translation>Una solicitud debe llegar en %1 segundos como máximo.</translation>
    </message>
</context>
<context>
    <name>lan::HttpServer</name>
    <message>
        <source>Cannot listen on %1, port %2: %3.</source>
        <translation>No se puede escuchar en %1, puerto %2: %3.</translation>
    </message>
    <message>
        <source>Port %1 is already in use by another program.</source>
        <translation>Otro programa ya usa el puerto %1.</translation>
    </message>
    <message>
        <source>Pages from %1 may not use this host.</source>
        <translation>Las páginas de %1 no pueden usar este anfitrión.</translation>
    </message>
    <message>
        <source>There is no WebSocket at %1.</source>
        <translation>No hay WebSocket en %1.</translation>
    </message>
</context>
<context>
    <name>lan::KeyList</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Press the coloured button, or skip an animation</source>
        <translation>Pulsar el botón de color o saltar una animación</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Play at the cursor</source>
        <translation>Jugar en el cursor</translation>
    </message>
    <message>
        <source>Return to the board from any control</source>
        <translation>Volver al tablero desde cualquier control</translation>
    </message>
    <message>
        <source>Get a hint, in a solo game</source>
        <translation>Pedir una pista, a solas</translation>
    </message>
    <message>
        <source>Undo, in a solo game</source>
        <translation>Deshacer, a solas</translation>
    </message>
    <message>
        <source>Save the game to a file</source>
        <translation>Guardar la partida en un archivo</translation>
    </message>
    <message>
        <source>At the end: see the replay, choose another game</source>
        <translation>Al final: ver la repetición, elegir otro juego</translation>
    </message>
    <message>
        <source>Step through the moves</source>
        <translation>Recorrer las jugadas</translation>
    </message>
    <message>
        <source>Save the moves</source>
        <translation>Guardar las jugadas</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Ir al control siguiente o al anterior</translation>
    </message>
    <message>
        <source>Press the control in the ring</source>
        <translation>Pulsar el control marcado</translation>
    </message>
    <message>
        <source>Choose among games, options and menu entries</source>
        <translation>Elegir entre juegos, opciones y entradas de menú</translation>
    </message>
    <message>
        <source>Close or go back</source>
        <translation>Cerrar o volver</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Abrir un archivo de partida</translation>
    </message>
    <message>
        <source>Open a game from the clipboard</source>
        <translation>Abrir una partida del portapapeles</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>Leer el manual</translation>
    </message>
    <message>
        <source>See this list</source>
        <translation>Ver esta lista</translation>
    </message>
    <message>
        <source>Lift the cover, at a shared computer</source>
        <translation>Destapar el tablero en un equipo compartido</translation>
    </message>
    <message>
        <source>Enter the next variation, and leave it</source>
        <translation>Entrar en la siguiente variante y salir de ella</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Have a screen reader read your position</source>
        <translation>Oír tu posición con un lector de pantalla</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>At the end: review the game</source>
        <translation>Al final: analizar la partida</translation>
    </message>
    <message>
        <source>Go to the next turning point</source>
        <translation>Ir al siguiente momento clave</translation>
    </message>
    <message>
        <source>Step through the game</source>
        <translation>Recorrer la partida paso a paso</translation>
    </message>
    <message>
        <source>Go to the previous or the next decision</source>
        <translation>Ir a la decisión anterior o a la siguiente</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Reintentar desde aquí</translation>
    </message>
</context>
<context>
    <name>lan::LanHandler</name>
    <message>
        <source>You are not in a game. Send join_game first.</source>
        <translation>No estás en ninguna partida. Envía primero join_game.</translation>
    </message>
    <message>
        <source>The game&apos;s id must be a string.</source>
        <translation>El id de la partida debe ser una cadena.</translation>
    </message>
    <message>
        <source>An action is an object with an &quot;action&quot; field.</source>
        <translation>Una acción es un objeto con un campo &quot;action&quot;.</translation>
    </message>
    <message>
        <source>&quot;id&quot; must be a number, or a string of up to %1 characters.</source>
        <translation>&quot;id&quot; debe ser un número o una cadena de hasta %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>lan::LevelPicker</name>
    <message>
        <source>Match me</source>
        <translation>A mi nivel</translation>
    </message>
    <message>
        <source>Picks the level from your own results, anew for each game.</source>
        <translation>Elige el nivel según tus resultados, de nuevo en cada partida.</translation>
    </message>
    <message>
        <source>Match me picks: %1.</source>
        <translation>A tu nivel: %1.</translation>
    </message>
</context>
<context>
    <name>lan::LobbyPanel</name>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala de espera</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiada</translation>
    </message>
    <message>
        <source>This address works only on this computer. Is it connected to a network?</source>
        <translation>Esta dirección solo funciona en este equipo. ¿Está conectado a una red?</translation>
    </message>
    <message>
        <source>Friends on this network see the table on their Home screen. If not, they type this address.</source>
        <translation>Tus amigos de esta red ven la mesa en su pantalla de inicio. Si no, que escriban esta dirección.</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Invita a tus amigos</translation>
    </message>
    <message>
        <source>One more player is needed.</source>
        <translation>Falta un jugador.</translation>
    </message>
    <message numerus="yes">
        <source>%n more players are needed.</source>
        <translation>
            <numerusform>Falta %n jugador.</numerusform>
            <numerusform>Faltan %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for %1 to come…</source>
        <translation>Esperando a %1…</translation>
    </message>
    <message>
        <source>Everyone here? Then start the game.</source>
        <translation>¿Ya están todos? Pues empieza la partida.</translation>
    </message>
    <message>
        <source>Waiting for %1 to start the game…</source>
        <translation>Esperando a que %1 empiece la partida…</translation>
    </message>
    <message>
        <source>Waiting for the host to start the game…</source>
        <translation>Esperando a que el anfitrión empiece la partida…</translation>
    </message>
    <message>
        <source>Host&apos;s key: %1</source>
        <translation>Clave del anfitrión: %1</translation>
    </message>
    <message>
        <source>If everyone sees the same key, nobody else on the network can listen in.</source>
        <translation>Si todos ven la misma clave, nadie más en la red puede escuchar.</translation>
    </message>
    <message>
        <source>Change game or rules</source>
        <translation>Juego o reglas</translation>
    </message>
    <message>
        <source>Propose a game</source>
        <translation>Proponer un juego</translation>
    </message>
    <message>
        <source>Copy invitation link</source>
        <translation>Copiar enlace de invitación</translation>
    </message>
    <message>
        <source>Send it to a friend on this network. It leads to this table.</source>
        <translation>Envíalo a un amigo de esta red. Lleva a esta mesa.</translation>
    </message>
</context>
<context>
    <name>lan::LogView</name>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 dice: %2</translation>
    </message>
</context>
<context>
    <name>lan::MacMenuBar</name>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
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
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Leave this game to open the other? You can come back to it from Home.</source>
        <translation>¿Salir de esta partida para abrir la otra? Podrás retomarla desde Inicio.</translation>
    </message>
    <message>
        <source>Leave this table to open the game?</source>
        <translation>¿Salir de esta mesa para abrir la partida?</translation>
    </message>
    <message>
        <source>Leave and open</source>
        <translation>Salir y abrir</translation>
    </message>
    <message>
        <source>Change game or rules</source>
        <translation>Juego o reglas</translation>
    </message>
    <message>
        <source>Change the table</source>
        <translation>Cambiar la mesa</translation>
    </message>
    <message>
        <source>Propose a game</source>
        <translation>Proponer un juego</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Proponer</translation>
    </message>
    <message>
        <source>You are already at the table of this invitation.</source>
        <translation>Ya estás en la mesa de esta invitación.</translation>
    </message>
    <message>
        <source>Leave this table to follow the invitation to %1?</source>
        <translation>¿Salir de esta mesa para seguir la invitación a %1?</translation>
    </message>
    <message>
        <source>The game goes on, so its review has been closed.</source>
        <translation>La partida continúa, así que se ha cerrado su análisis.</translation>
    </message>
    <message>
        <source>Leave the room, to try again against bots? Still here: %1.</source>
        <translation>¿Salir de la sala para reintentarlo contra bots? Siguen aquí: %1.</translation>
    </message>
    <message>
        <source>Leave and try again</source>
        <translation>Salir y reintentar</translation>
    </message>
</context>
<context>
    <name>lan::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>El manual solo está en inglés.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Sections found: %1</source>
        <translation>Secciones encontradas: %1</translation>
    </message>
    <message>
        <source>This is the first page.</source>
        <translation>Esta es la primera página.</translation>
    </message>
</context>
<context>
    <name>lan::MatchNote</name>
    <message>
        <source>Match me picked: %1.</source>
        <translation>Elegido a tu nivel: %1.</translation>
    </message>
    <message>
        <source>For a rematch, Match me picks: %1.</source>
        <translation>A tu nivel para la revancha: %1.</translation>
    </message>
</context>
<context>
    <name>lan::MoveList</name>
    <message>
        <source>No moves yet</source>
        <translation>Aún no hay jugadas</translation>
    </message>
    <message>
        <source>First position</source>
        <translation>Primera posición</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Last position</source>
        <translation>Última posición</translation>
    </message>
    <message>
        <source>%1. Key: %2</source>
        <translation>%1. Tecla: %2</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>Salir de la variante</translation>
    </message>
</context>
<context>
    <name>lan::MoveTable</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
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
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Otro juego</translation>
    </message>
    <message>
        <source>The room&apos;s host is away, and chooses the next game on coming back.</source>
        <translation>El anfitrión está ausente y elegirá el siguiente juego al volver.</translation>
    </message>
    <message>
        <source>Good game. Propose what to play next.</source>
        <translation>Buena partida. Propón la siguiente.</translation>
    </message>
    <message>
        <source>Vote for the next game. %1 decides.</source>
        <translation>Vota el siguiente juego. Decide %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>The room has gone on to its next game.</source>
        <translation>La sala ya ha pasado al siguiente juego.</translation>
    </message>
    <message>
        <source>Join it</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>The room is closed to your friends.</source>
        <translation>La sala está cerrada para tus amigos.</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Abrir la sala</translation>
    </message>
    <message>
        <source>Good game. Play again?</source>
        <translation>Buena partida. ¿Otra?</translation>
    </message>
    <message>
        <source>Play the rematch</source>
        <translation>Jugar la revancha</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jugar a %1</translation>
    </message>
    <message>
        <source>You decide what is played next.</source>
        <translation>Tú decides a qué se juega.</translation>
    </message>
    <message>
        <source>You have voted. %1 decides.</source>
        <translation>Ya has votado. %1 decide.</translation>
    </message>
</context>
<context>
    <name>lan::PaceController</name>
    <message>
        <source>%1 is waiting for your move.</source>
        <translation>%1 espera tu jugada.</translation>
    </message>
    <message>
        <source>Your time ran out, so a bot makes this move for you.</source>
        <translation>Se te acabó el tiempo, así que un bot hace esta jugada por ti.</translation>
    </message>
    <message>
        <source>Last round: this turn is finished, the others have one more each, and then the count decides.</source>
        <translation>Última ronda: se termina este turno, los demás juegan uno más y luego decide el recuento.</translation>
    </message>
    <message>
        <source>End the break</source>
        <translation>Terminar el descanso</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Nudge %1</source>
        <translation>Avisar a %1</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Última ronda</translation>
    </message>
    <message>
        <source>Call the last round? This turn is finished, the others have one more each, and then the count decides.</source>
        <translation>¿Anunciar la última ronda? Se termina este turno, los demás juegan uno más y luego decide el recuento.</translation>
    </message>
</context>
<context>
    <name>lan::PassDeviceScreen</name>
    <message>
        <source>Pass the computer to %1</source>
        <translation>Pásale el equipo a %1</translation>
    </message>
    <message>
        <source>Show my board</source>
        <translation>Ver mi tablero</translation>
    </message>
</context>
<context>
    <name>lan::PlayPanel</name>
    <message>
        <source>The game is saved and paused.</source>
        <translation>La partida está guardada y en pausa.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The others, look away. The button or %1 shows the board.</source>
        <translation>Que los demás no miren. El botón o %1 muestra el tablero.</translation>
    </message>
    <message>
        <source>Play stands still while the room moves to another computer.</source>
        <translation>La partida se detiene mientras la sala pasa a otro ordenador.</translation>
    </message>
    <message>
        <source>End the break</source>
        <translation>Terminar el descanso</translation>
    </message>
    <message>
        <source>Break. Clocks, timers and bots stand still.</source>
        <translation>Descanso. Relojes, temporizadores y bots están parados.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
</context>
<context>
    <name>lan::PlayerRow</name>
    <message>
        <source>%1 bot</source>
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Wins this evening: %L1</source>
        <translation>Victorias de hoy: %L1</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>%1 · Hints</source>
        <translation>%1 · Pistas</translation>
    </message>
    <message>
        <source>Strength %1 bot</source>
        <translation>Bot de fuerza %1</translation>
    </message>
</context>
<context>
    <name>lan::PositionBrowser</name>
    <message>
        <source>Looking back at the start.</source>
        <translation>Repasando el inicio.</translation>
    </message>
    <message>
        <source>Looking back at %1.</source>
        <translation>Repasando %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>The game waits for your move.</source>
        <translation>La partida espera tu jugada.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Looking at the variation with %1.</source>
        <translation>Estás viendo la variante con %1.</translation>
    </message>
    <message>
        <source>The game waits for %1.</source>
        <translation>La partida espera a %1.</translation>
    </message>
</context>
<context>
    <name>lan::PositionPicture</name>
    <message>
        <source>The position to play on from</source>
        <translation>La posición desde la que se sigue jugando</translation>
    </message>
</context>
<context>
    <name>lan::Preferences</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>lan::PromptBar</name>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Tecla: %1</translation>
    </message>
    <message>
        <source>Space: %1</source>
        <translation>Espacio: %1</translation>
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
        <translation>Juegos propuestos</translation>
    </message>
    <message>
        <source>%1 proposes: %2</source>
        <translation>%1 propone: %2</translation>
    </message>
    <message>
        <source>Proposed by %1</source>
        <translation>Propuesta de %1</translation>
    </message>
    <message>
        <source>Yes: %1</source>
        <translation>Sí: %1</translation>
    </message>
    <message>
        <source>Would rather watch: %1</source>
        <translation>Prefiere mirar: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Play this</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>lan::QuitGuard</name>
    <message>
        <source>Still at your table: %1. Hand the room over, and they play on without you. If you just quit, the game is saved, and goes on when you host it again.</source>
        <translation>Siguen en tu mesa: %1. Si traspasas la sala, seguirán sin ti. Si solo sales, la partida queda guardada hasta que vuelvas a alojarla.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>lan::ReachabilityNote</name>
    <message>
        <source>No other computer has reached this one yet. Does a friend have LAN Games open, and see no table?</source>
        <translation>Ningún otro equipo ha llegado aún a este. ¿Alguien tiene LAN Games abierto y no ve ninguna mesa?</translation>
    </message>
</context>
<context>
    <name>lan::RecordCard</name>
    <message>
        <source>No level yet. Finish a solo game without Hint or Undo.</source>
        <translation>Aún sin nivel. Termina una partida contra bots sin Pista ni Deshacer.</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>Nivel alcanzado</translation>
    </message>
    <message>
        <source>Wins in all</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>With people</source>
        <translation>Con personas</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>%1: won %L2, drawn %L3, lost %L4</source>
        <translation>%1: ganadas %L2, empatadas %L3, perdidas %L4</translation>
    </message>
    <message>
        <source>Won with Hint or Undo: %L1</source>
        <translation>Ganadas con Pista o Deshacer: %L1</translation>
    </message>
    <message>
        <source>No accuracy yet</source>
        <translation>Aún sin precisión</translation>
    </message>
    <message>
        <source>It comes from reviewing a game: click Review when one has ended.</source>
        <translation>Sale del análisis de una partida: pulsa Análisis cuando termine una.</translation>
    </message>
    <message>
        <source>Latest accuracy: %1</source>
        <translation>Última precisión: %1</translation>
    </message>
</context>
<context>
    <name>lan::RecordDialog</name>
    <message>
        <source>%1 alone</source>
        <translation>%1 a solas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>With Hint or Undo</source>
        <translation>Con Pista o Deshacer</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Tu historial</translation>
    </message>
</context>
<context>
    <name>lan::RecordPanel</name>
    <message>
        <source>Result: %1</source>
        <translation>Resultado: %1</translation>
    </message>
    <message>
        <source>The starting position</source>
        <translation>La posición inicial</translation>
    </message>
    <message>
        <source>The game is over. %1</source>
        <translation>La partida terminó. %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Tras %1</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Host from here</source>
        <translation>Crear desde aquí</translation>
    </message>
    <message>
        <source>The annotations are too long to go to a table. Playing on takes only the moves.</source>
        <translation>Las anotaciones son demasiado largas para una mesa. Al seguir jugando solo se llevan las jugadas.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
</context>
<context>
    <name>lan::RejoinController</name>
    <message>
        <source>You will be back at your table as soon as its host answers.</source>
        <translation>Volverás a tu mesa en cuanto responda su anfitrión.</translation>
    </message>
    <message>
        <source>%1 claims to be a host that you know, but has another key: %2. It was sent nothing of yours, and the search for the true host goes on. Accept the key only if your friend&apos;s lobby shows it.</source>
        <translation>%1 dice ser un anfitrión que conoces, pero tiene otra clave: %2. No se le ha enviado nada tuyo y se sigue buscando al verdadero anfitrión. Acepta la clave solo si aparece en la sala de tu amigo.</translation>
    </message>
    <message>
        <source>Accept the key</source>
        <translation>Aceptar la clave</translation>
    </message>
</context>
<context>
    <name>lan::RemoteHistory</name>
    <message>
        <source>The host does not have that step.</source>
        <translation>El anfitrión no tiene ese paso.</translation>
    </message>
</context>
<context>
    <name>lan::ReplayBar</name>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
</context>
<context>
    <name>lan::ResultBox</name>
    <message>
        <source>This game counts for nobody.</source>
        <translation>Esta partida no cuenta para nadie.</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>¡Tu mejor resultado!</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Mejores puntuaciones</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
</context>
<context>
    <name>lan::ReviewJob</name>
    <message>
        <source>%1 has no review.</source>
        <translation>%1 no tiene análisis.</translation>
    </message>
    <message>
        <source>Step %1 does not fit the step after it.</source>
        <translation>El paso %1 no encaja con el siguiente.</translation>
    </message>
</context>
<context>
    <name>lan::ReviewPage</name>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Next turning point</source>
        <translation>Siguiente momento clave</translation>
    </message>
    <message>
        <source>The review is not finished.</source>
        <translation>El análisis no ha terminado.</translation>
    </message>
    <message>
        <source>The game with the review&apos;s marks and comments</source>
        <translation>La partida con los signos y comentarios del análisis</translation>
    </message>
    <message>
        <source>There is no turning point.</source>
        <translation>No hay ningún momento clave.</translation>
    </message>
    <message>
        <source>The next turning point. Key: Space</source>
        <translation>El siguiente momento clave. Tecla: Espacio</translation>
    </message>
    <message>
        <source>Review with the built-in search</source>
        <translation>Analizar con la búsqueda integrada</translation>
    </message>
    <message>
        <source>Review with %1</source>
        <translation>Analizar con %1</translation>
    </message>
    <message>
        <source>A new solo game from this position. Key: T</source>
        <translation>Una nueva partida en solitario desde esta posición. Tecla: T</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Reintentar desde aquí</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>lan::ReviewStatus</name>
    <message>
        <source>Reading the game…</source>
        <translation>Leyendo la partida…</translation>
    </message>
    <message>
        <source>Reviewing… %1</source>
        <translation>Analizando… %1</translation>
    </message>
    <message>
        <source>Cancelled at %1.</source>
        <translation>Cancelado al %1.</translation>
    </message>
    <message>
        <source>The review failed. %1</source>
        <translation>El análisis ha fallado. %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
</context>
<context>
    <name>lan::RoomFollower</name>
    <message>
        <source>The room has moved to %1&apos;s computer. Following…</source>
        <translation>La sala se ha trasladado al ordenador de %1. Siguiéndola…</translation>
    </message>
    <message>
        <source>The room is still on its way to this host.</source>
        <translation>La sala aún está de camino a este anfitrión.</translation>
    </message>
    <message>
        <source>You can host this game yourself, from its last move. The others follow.</source>
        <translation>Puedes alojar tú esta partida, desde la última jugada. Los demás te seguirán.</translation>
    </message>
    <message>
        <source>The room moved to %1&apos;s computer, which does not answer. You can play on from where it left here. Moves made there are then missing.</source>
        <translation>La sala pasó al ordenador de %1, que no responde. Puedes seguir desde donde salió de aquí. Faltarán las jugadas hechas allí.</translation>
    </message>
    <message>
        <source>The hand-over from %1 was cut short, and the game may have gone on there. You can play on from this copy.</source>
        <translation>El traspaso de %1 se interrumpió, y puede que la partida siguiera allí. Puedes continuar con esta copia.</translation>
    </message>
    <message>
        <source>Carry on here</source>
        <translation>Continuar aquí</translation>
    </message>
    <message>
        <source>Setting the table…</source>
        <translation>Poniendo la mesa…</translation>
    </message>
    <message>
        <source>You are now the host. Keep this window open.</source>
        <translation>Ahora eres el anfitrión. Deja esta ventana abierta.</translation>
    </message>
</context>
<context>
    <name>lan::SavedGameWriter</name>
    <message>
        <source>Until the game is over, only the table&apos;s host can save it, at the computer that hosts: the file holds the game&apos;s secrets.</source>
        <translation>Hasta que termine la partida, solo puede guardarla el anfitrión de la mesa, en el equipo que la aloja: el archivo contiene sus secretos.</translation>
    </message>
    <message>
        <source>A saved game may have %1 steps.</source>
        <translation>Una partida guardada puede tener hasta %1 pasos.</translation>
    </message>
    <message>
        <source>The host is busy writing other files. Try again in a moment.</source>
        <translation>El anfitrión está escribiendo otros archivos. Inténtalo en un momento.</translation>
    </message>
    <message>
        <source>Step %1 of this game is damaged or has been deleted.</source>
        <translation>El paso %1 de esta partida está dañado o se borró.</translation>
    </message>
</context>
<context>
    <name>lan::SavedList</name>
    <message>
        <source>Show more</source>
        <translation>Ver más</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>A saved game cannot be opened: %1</source>
        <translation>No se puede abrir una partida guardada: %1</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Hoy, %1</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Borrar esta partida</translation>
    </message>
    <message>
        <source>Only the player who opened this table can delete it.</source>
        <translation>Solo quien abrió esta mesa puede borrarla.</translation>
    </message>
    <message>
        <source>Delete this game for good?</source>
        <translation>¿Borrar esta partida para siempre?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Partidas terminadas</translation>
    </message>
    <message>
        <source>Moved to %1&apos;s computer</source>
        <translation>Trasladada al equipo de %1</translation>
    </message>
</context>
<context>
    <name>lan::Scoreboard</name>
    <message>
        <source>This evening</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Won %L1 of %L2</source>
        <translation>Ganadas: %L1 de %L2</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>the result</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Otro juego</translation>
    </message>
</context>
<context>
    <name>lan::SeatEditMenu</name>
    <message>
        <source>Change name…</source>
        <translation>Cambiar el nombre…</translation>
    </message>
    <message>
        <source>Watch instead</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Go first</source>
        <translation>Empezar primero</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Draw the order</source>
        <translation>Sortear el orden</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
</context>
<context>
    <name>lan::SeatList</name>
    <message>
        <source>Watching: %1</source>
        <translation>Mirando: %1</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>Hosts this table</source>
        <translation>Organiza esta mesa</translation>
    </message>
    <message>
        <source>%1 Elo</source>
        <translation>%1 Elo</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>En este equipo</translation>
    </message>
    <message>
        <source>Change %1&apos;s seat</source>
        <translation>Cambiar el asiento de %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar a %1</translation>
    </message>
    <message>
        <source>One seat is free</source>
        <translation>Queda un asiento libre</translation>
    </message>
    <message numerus="yes">
        <source>%n seats are free</source>
        <translation>
            <numerusform>Queda %n asiento libre</numerusform>
            <numerusform>Quedan %n asientos libres</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Tomar asiento</translation>
    </message>
    <message>
        <source>Player here</source>
        <translation>Jugador local</translation>
    </message>
    <message>
        <source>A second person who shares this computer.</source>
        <translation>Otra persona que comparte este equipo.</translation>
    </message>
    <message>
        <source>%1. Wait for friends, or add:</source>
        <translation>%1. Espera a tus amigos o añade:</translation>
    </message>
    <message>
        <source>%1. Add:</source>
        <translation>%1. Añade:</translation>
    </message>
    <message>
        <source>Strength 1 to 10…</source>
        <translation>Fuerza 1 a 10…</translation>
    </message>
</context>
<context>
    <name>lan::SeatMenu</name>
    <message>
        <source>Give %1&apos;s seat to %2</source>
        <translation>Dar el asiento de %1 a %2</translation>
    </message>
    <message>
        <source>Give %1&apos;s seat to a bot</source>
        <translation>Dar el asiento de %1 a un bot</translation>
    </message>
    <message>
        <source>Ask for %1&apos;s seat</source>
        <translation>Pedir el asiento de %1</translation>
    </message>
    <message>
        <source>Enter a seat code…</source>
        <translation>Introducir un código de asiento…</translation>
    </message>
    <message>
        <source>What is your seat&apos;s code?</source>
        <translation>¿Cuál es el código de tu asiento?</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>Ocupar el asiento</translation>
    </message>
    <message>
        <source>Choose the bot for %1&apos;s seat</source>
        <translation>Elegir el bot para el asiento de %1</translation>
    </message>
</context>
<context>
    <name>lan::SeatRequestBanner</name>
    <message>
        <source>You have asked for %1&apos;s seat. The table&apos;s host decides.</source>
        <translation>Has pedido el asiento de %1. Decide el anfitrión de la mesa.</translation>
    </message>
    <message>
        <source>You were not given the seat.</source>
        <translation>No se te ha dado el asiento.</translation>
    </message>
    <message>
        <source>The host does not know this computer as %1&apos;s.</source>
        <translation>El anfitrión no reconoce este ordenador como el de %1.</translation>
    </message>
    <message>
        <source>Ask for the seat</source>
        <translation>Pedir el asiento</translation>
    </message>
    <message>
        <source>%1 asks for %2&apos;s seat, and would see all that it holds.</source>
        <translation>%1 pide el asiento de %2 y vería todo lo que tiene.</translation>
    </message>
    <message>
        <source>Give the seat</source>
        <translation>Dar el asiento</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
</context>
<context>
    <name>lan::SetupPage</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Play solo</source>
        <translation>Jugar a solas</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Crear partida</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>¿Y ahora qué?</translation>
    </message>
</context>
<context>
    <name>lan::SetupPanel</name>
    <message>
        <source>Engine strength (Elo)</source>
        <translation>Fuerza del motor (Elo)</translation>
    </message>
    <message>
        <source>The game starts from the position that you opened.</source>
        <translation>La partida empieza en la posición que abriste.</translation>
    </message>
    <message>
        <source>The game goes on from the position that you opened, after %1.</source>
        <translation>La partida sigue desde la posición que abriste, tras %1.</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Abrir mesa</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Add people, or mix the bots</source>
        <translation>Añadir personas o mezclar bots</translation>
    </message>
    <message>
        <source>Mix bots of different levels, or share this computer with a friend.</source>
        <translation>Mezcla bots de distintos niveles o comparte este equipo con alguien.</translation>
    </message>
    <message>
        <source>With your own house rules.</source>
        <translation>Con tus reglas de la casa.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>1 bot</source>
        <translation>1 bot</translation>
    </message>
    <message numerus="yes">
        <source>%n bots</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n bots</numerusform>
        </translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Tu bando</translation>
    </message>
    <message>
        <source>You get it when your guest sits down, and they get the other.</source>
        <translation>Lo recibes cuando se siente tu invitado, que se queda con el otro.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
</context>
<context>
    <name>lan::SidePanel</name>
    <message>
        <source>Game log</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Mirando: %1</translation>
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
        <translation>Aquí no se usan datos binarios.</translation>
    </message>
</context>
<context>
    <name>lan::StatsStrip</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>%1: won %L2, drawn %L3, lost %L4</source>
        <translation>%1: ganadas %L2, empatadas %L3, perdidas %L4</translation>
    </message>
    <message>
        <source>Won with Hint or Undo: %L1</source>
        <translation>Ganadas con Pista o Deshacer: %L1</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>%1 alone, %2: high score %L3</source>
        <translation>%1 a solas, %2: récord %L3</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Tu historial</translation>
    </message>
    <message>
        <source>Levels, wins by opponent, accuracy and high scores</source>
        <translation>Niveles, victorias por rival, precisión y récords</translation>
    </message>
    <message>
        <source>Level reached: %1</source>
        <translation>Nivel alcanzado: %1</translation>
    </message>
    <message>
        <source>Latest accuracy: %1</source>
        <translation>Última precisión: %1</translation>
    </message>
</context>
<context>
    <name>lan::Table</name>
    <message>
        <source>The host closed this table.</source>
        <translation>El anfitrión cerró esta mesa.</translation>
    </message>
    <message>
        <source>A game cannot be deleted during play. Save it first.</source>
        <translation>No se puede borrar una partida en curso. Guárdala primero.</translation>
    </message>
    <message>
        <source>A move can be taken back only if all the people play at one computer.</source>
        <translation>Solo se puede deshacer una jugada si todos juegan en el mismo equipo.</translation>
    </message>
</context>
<context>
    <name>lan::TableConnection</name>
    <message>
        <source>The host sent something unreadable: %1</source>
        <translation>El anfitrión envió algo ilegible: %1</translation>
    </message>
</context>
<context>
    <name>lan::TableLauncher</name>
    <message>
        <source>This version of LAN Games does not have that table&apos;s game. Update to play it.</source>
        <translation>Esta versión de LAN Games no tiene el juego de esa mesa. Actualiza para jugarlo.</translation>
    </message>
    <message>
        <source>Setting the table…</source>
        <translation>Poniendo la mesa…</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Llamando a %1…</translation>
    </message>
</context>
<context>
    <name>lan::TablePage</name>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Celebrate</source>
        <translation>Celebrar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Key: F1</source>
        <translation>Tecla: F1</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Asientos</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Tecla: %1</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>¿Rendirte en esta partida?</translation>
    </message>
    <message>
        <source>Resign this game for %1?</source>
        <translation>¿Se rinde %1 en esta partida?</translation>
    </message>
    <message>
        <source>Close this table? Still here: %1.</source>
        <translation>¿Cerrar esta mesa? Siguen aquí: %1.</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Cerrar la mesa</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Traspasar</translation>
    </message>
    <message>
        <source>Another player here</source>
        <translation>Otro jugador aquí</translation>
    </message>
    <message>
        <source>Mute or remove</source>
        <translation>Silenciar o expulsar</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Last round · %1</source>
        <translation>Última ronda · %1</translation>
    </message>
    <message>
        <source>Play stands still.</source>
        <translation>La partida está detenida.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Start the guide</source>
        <translation>Empezar la guía</translation>
    </message>
    <message>
        <source>Review the game so far</source>
        <translation>Analizar la partida hasta aquí</translation>
    </message>
    <message>
        <source>%1 proposes: %2</source>
        <translation>%1 propone: %2</translation>
    </message>
    <message>
        <source>%1 has opened the next table.</source>
        <translation>%1 ha abierto la siguiente mesa.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Volver al análisis</translation>
    </message>
</context>
<context>
    <name>lan::TableRegistry</name>
    <message>
        <source>This host has reached its limit of %1 unfinished tables.</source>
        <translation>Este anfitrión alcanzó su límite de %1 mesas sin terminar.</translation>
    </message>
    <message>
        <source>That table is private.</source>
        <translation>Esa mesa es privada.</translation>
    </message>
</context>
<context>
    <name>lan::TableReviews</name>
    <message>
        <source>Until this game is over, only its player can review it.</source>
        <translation>Hasta que termine esta partida, solo quien la juega puede analizarla.</translation>
    </message>
    <message>
        <source>The host is busy with other reviews. Try again in a moment.</source>
        <translation>El anfitrión está ocupado con otros análisis. Inténtalo de nuevo en un momento.</translation>
    </message>
</context>
<context>
    <name>lan::TakebackBanner</name>
    <message>
        <source>Waiting for %1 to agree…</source>
        <translation>Esperando el acuerdo de %1…</translation>
    </message>
    <message>
        <source>%1 asks to take back their last move.</source>
        <translation>%1 pide deshacer su última jugada.</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Let it stand</source>
        <translation>Dejarla como está</translation>
    </message>
    <message>
        <source>The game has gone on, so the move stands.</source>
        <translation>La partida ha seguido, así que la jugada se mantiene.</translation>
    </message>
</context>
<context>
    <name>lan::Tile</name>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2 players</source>
        <translation>%1–%2 jugadores</translation>
    </message>
    <message>
        <source>%1 · %2 min</source>
        <translation>%1 · %2 min</translation>
    </message>
</context>
<context>
    <name>lan::WebSocketSession</name>
    <message>
        <source>Frames are text, not binary.</source>
        <translation>Las tramas son de texto, no binarias.</translation>
    </message>
</context>
<context>
    <name>lan::life::LifeBoard</name>
    <message>
        <source>Payday %1</source>
        <translation>Día de pago %1</translation>
    </message>
    <message>
        <source>Stock %1</source>
        <translation>Acción %1</translation>
    </message>
    <message>
        <source>Loan %1</source>
        <translation>Préstamo %1</translation>
    </message>
    <message>
        <source>Salary %1</source>
        <translation>Sueldo %1</translation>
    </message>
    <message>
        <source>No house within reach</source>
        <translation>Ninguna casa a tu alcance</translation>
    </message>
    <message>
        <source>Insured!</source>
        <translation>¡Con seguro!</translation>
    </message>
    <message>
        <source>A Life tile</source>
        <translation>Ficha de Vida</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Tu turno.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>Turno de %1.</translation>
    </message>
    <message>
        <source>Spin again!</source>
        <translation>¡Gira otra vez!</translation>
    </message>
    <message>
        <source>Your turn: spin the wheel.</source>
        <translation>Tu turno: gira la ruleta.</translation>
    </message>
    <message>
        <source>Show the count</source>
        <translation>Ver recuento</translation>
    </message>
    <message>
        <source>Hide the count</source>
        <translation>Ocultar recuento</translation>
    </message>
    <message>
        <source>Spin the wheel.</source>
        <translation>Gira la ruleta.</translation>
    </message>
    <message>
        <source>Follow the sign “%1”.</source>
        <translation>Sigue el letrero «%1».</translation>
    </message>
    <message>
        <source>Take the career “%1”.</source>
        <translation>Elige la profesión «%1».</translation>
    </message>
    <message>
        <source>Take the salary of %1.</source>
        <translation>Elige el sueldo de %1.</translation>
    </message>
    <message>
        <source>Buy the house “%1”.</source>
        <translation>Compra la casa «%1».</translation>
    </message>
    <message>
        <source>Insure your car.</source>
        <translation>Asegura tu auto.</translation>
    </message>
    <message>
        <source>Insure your life.</source>
        <translation>Compra un seguro de vida.</translation>
    </message>
    <message>
        <source>Buy the stock on number %1.</source>
        <translation>Compra la acción del número %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Rent %1</source>
        <translation>Alquiler %1</translation>
    </message>
    <message>
        <source>Perk %1</source>
        <translation>Extra %1</translation>
    </message>
    <message>
        <source>You have %1 in cash.</source>
        <translation>Tienes %1 en efectivo.</translation>
    </message>
    <message>
        <source>Your square</source>
        <translation>Tu casilla</translation>
    </message>
    <message>
        <source>married</source>
        <translation>con pareja</translation>
    </message>
    <message>
        <source>1 child</source>
        <translation>1 hijo</translation>
    </message>
    <message numerus="yes">
        <source>%n children</source>
        <translation>
            <numerusform>%n hijo</numerusform>
            <numerusform>%n hijos</numerusform>
        </translation>
    </message>
    <message>
        <source>Car insured</source>
        <translation>Auto asegurado</translation>
    </message>
    <message>
        <source>Life insured</source>
        <translation>Vida asegurada</translation>
    </message>
    <message>
        <source>Stock on %1</source>
        <translation>Acción del %1</translation>
    </message>
    <message>
        <source>tiles %1</source>
        <translation>fichas %1</translation>
    </message>
    <message>
        <source>You have</source>
        <translation>Tienes</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Por delante</translation>
    </message>
    <message>
        <source>Choose your road. Work pays you sooner. College takes longer, but leads to better jobs.</source>
        <translation>Elige tu camino. Trabajando cobras antes. La universidad lleva más tiempo, pero da mejores empleos.</translation>
    </message>
    <message>
        <source>Spin the wheel to drive your car. The square where you stop tells what happens. Try to be the richest when you retire.</source>
        <translation>Gira la ruleta para mover tu coche. La casilla donde paras dice qué ocurre. Intenta ser quien más tiene al jubilarte.</translation>
    </message>
    <message>
        <source>Pick a job. Read the cards first: each one tells what that job gives you.</source>
        <translation>Elige un empleo. Lee antes las cartas: cada una dice lo que te da ese empleo.</translation>
    </message>
    <message>
        <source>Pick a salary. You get it on every payday square, even if you only drive past.</source>
        <translation>Elige un sueldo. Lo cobras en cada casilla de paga, aunque solo pases por ella.</translation>
    </message>
    <message>
        <source>Pick a house. You pay its price now, and its value counts for you at the end.</source>
        <translation>Elige una casa. Pagas su precio ahora, y su valor cuenta para ti al final.</translation>
    </message>
    <message>
        <source>You may buy insurance before you spin. You pay once, and then an accident of that kind costs you nothing.</source>
        <translation>Antes de girar puedes comprar un seguro. Pagas una vez, y un accidente de ese tipo ya no te cuesta nada.</translation>
    </message>
    <message>
        <source>A stock is a lucky number. Buy one, and the bank pays you whenever anybody spins it.</source>
        <translation>Una acción es un número de la suerte. Compra una, y el banco te paga cada vez que alguien lo saca.</translation>
    </message>
    <message>
        <source>Time to retire. The countryside gives you Life tiles, which are worth money. The millionaires&apos; prize goes only to the richest there.</source>
        <translation>Hora de jubilarse. El campo te da fichas de Vida, que valen dinero. El premio de los millonarios es solo para el más rico de allí.</translation>
    </message>
</context>
<context>
    <name>lan::risk::RiskBoard</name>
    <message>
        <source>1 land</source>
        <translation>1 país</translation>
    </message>
    <message numerus="yes">
        <source>%n lands</source>
        <translation>
            <numerusform>%n país</numerusform>
            <numerusform>%n países</numerusform>
        </translation>
    </message>
    <message>
        <source>1 card</source>
        <translation>1 carta</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>de tu propiedad</translation>
    </message>
    <message>
        <source>capital</source>
        <translation>capital</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>seleccionado</translation>
    </message>
    <message>
        <source>chance of conquest %1</source>
        <translation>probabilidad de conquista %1</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Fronteras</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>infantería</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>caballería</translation>
    </message>
    <message>
        <source>artillery</source>
        <translation>artillería</translation>
    </message>
    <message>
        <source>wild card</source>
        <translation>comodín</translation>
    </message>
    <message>
        <source>You have</source>
        <translation>Tienes</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 de %3</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Tus cartas</translation>
    </message>
    <message>
        <source>Your mission: %1</source>
        <translation>Tu misión: %1</translation>
    </message>
    <message>
        <source>Lands in your colour are yours, and the number counts their armies. Hold every capital to win.</source>
        <translation>Los países de tu color son tuyos, y el número indica sus ejércitos. Ten todas las capitales para ganar.</translation>
    </message>
    <message>
        <source>Lands in your colour are yours, and the number counts their armies. Complete your secret mission to win.</source>
        <translation>Los países de tu color son tuyos, y el número indica sus ejércitos. Cumple tu misión secreta para ganar.</translation>
    </message>
    <message>
        <source>Lands in your colour are yours, and the number counts their armies. Conquer the whole map to win.</source>
        <translation>Los países de tu color son tuyos, y el número indica sus ejércitos. Conquista todo el mapa para ganar.</translation>
    </message>
    <message>
        <source>The game ends after round %1 at the latest.</source>
        <translation>La partida acaba como muy tarde tras la ronda %1.</translation>
    </message>
    <message>
        <source>Each turn begins with new armies. Click your lands to place them, best where you want to attack.</source>
        <translation>Cada turno empieza con ejércitos nuevos. Haz clic en tus países para colocarlos, mejor donde quieras atacar.</translation>
    </message>
    <message>
        <source>To attack, click a land of yours with two or more armies, then a neighbour that is not yours. You do not have to attack.</source>
        <translation>Para atacar, haz clic en un país tuyo con dos o más ejércitos y luego en un vecino ajeno. No tienes por qué atacar.</translation>
    </message>
    <message>
        <source>In a battle the highest dice are compared. The lower one loses an army, and the defender wins a tie. Beat the last army to take the land.</source>
        <translation>En la batalla se comparan los dados más altos. El menor pierde un ejército, y el defensor gana los empates. Vence al último para tomar el país.</translation>
    </message>
    <message>
        <source>To end your turn, you may move armies once between connected lands of yours. One army always stays behind.</source>
        <translation>Al final del turno puedes mover ejércitos una vez entre países tuyos conectados. Siempre se queda uno.</translation>
    </message>
    <message>
        <source>These lands are one continent. Hold all of a continent, and you get extra armies in every turn.</source>
        <translation>Estos países son un continente. Si tienes un continente entero, recibes más ejércitos en cada turno.</translation>
    </message>
    <message>
        <source>Take turns to put one army on an empty land. When none is empty, add armies to your own.</source>
        <translation>Por turnos, cada uno pone un ejército en un país vacío. Cuando no quede ninguno, refuerza los tuyos.</translation>
    </message>
    <message>
        <source>You get a card for each turn in which you take a land. These three make a set: trade them for more armies.</source>
        <translation>Recibes una carta por cada turno en que conquistas un país. Estas tres forman un trío: cámbialas por ejércitos.</translation>
    </message>
</context>
</TS>
