<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AuthRoutes</name>
    <message>
        <source>This host asks for a passcode.</source>
        <translation>Cet hôte demande un code d’accès.</translation>
    </message>
    <message>
        <source>The passcode is wrong.</source>
        <translation>Le code d’accès est incorrect.</translation>
    </message>
    <message>
        <source>The limit is %1 failed logins or passcodes a minute. Wait a minute.</source>
        <translation>La limite est de %1 échecs de connexion ou de code par minute. Attendez une minute.</translation>
    </message>
</context>
<context>
    <name>AwayNews</name>
    <message>
        <source>More happened than is listed here.</source>
        <translation>Il s’est passé plus de choses qu’indiqué ici.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Your cash: %1</source>
        <translation>Votre argent&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Battleship</name>
    <message>
        <source>a fleet has 1 to %1 ships.</source>
        <translation>une flotte compte de 1 à %1 navires.</translation>
    </message>
    <message>
        <source>another ship has the same id.</source>
        <translation>un autre navire a le même id.</translation>
    </message>
    <message>
        <source>the ship is longer than the grid.</source>
        <translation>le navire est plus long que la grille.</translation>
    </message>
    <message>
        <source>the fleet does not fit on the grid.</source>
        <translation>la flotte ne tient pas dans la grille.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Change my fleet</source>
        <translation>Modifier ma flotte</translation>
    </message>
    <message>
        <source>Place a ship</source>
        <translation>Placer un navire</translation>
    </message>
    <message>
        <source>Take a ship back</source>
        <translation>Retirer un navire</translation>
    </message>
    <message>
        <source>Place at random</source>
        <translation>Placer au hasard</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Flotte prête</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Bataille navale</translation>
    </message>
    <message>
        <source>Hide your fleet, then find and sink the other one.</source>
        <translation>Cachez votre flotte, puis trouvez et coulez l’autre.</translation>
    </message>
    <message>
        <source>The battle has begun, so the ships stay where they are.</source>
        <translation>La bataille a commencé&#xa0;: les navires ne bougent plus.</translation>
    </message>
    <message>
        <source>Nobody fires until both fleets are ready.</source>
        <translation>Personne ne tire avant que les deux flottes soient prêtes.</translation>
    </message>
    <message>
        <source>You are already ready. Take that back to move a ship.</source>
        <translation>Votre flotte est déjà prête. Annulez cela pour déplacer un navire.</translation>
    </message>
    <message>
        <source>You are not ready yet.</source>
        <translation>Votre flotte n’est pas encore prête.</translation>
    </message>
    <message>
        <source>The fleet has no such ship.</source>
        <translation>Ce navire n’est pas dans la flotte.</translation>
    </message>
    <message>
        <source>That ship is not placed.</source>
        <translation>Ce navire n’est pas placé.</translation>
    </message>
    <message>
        <source>The whole ship must lie on the grid.</source>
        <translation>Le navire doit tenir en entier dans la grille.</translation>
    </message>
    <message>
        <source>Ships may touch, but not overlap.</source>
        <translation>Les navires peuvent se toucher, pas se chevaucher.</translation>
    </message>
    <message>
        <source>Place all your ships first.</source>
        <translation>Placez d’abord tous vos navires.</translation>
    </message>
    <message>
        <source>That square is not on the grid.</source>
        <translation>Cette case est hors de la grille.</translation>
    </message>
    <message>
        <source>You have already fired at that square.</source>
        <translation>Vous avez déjà tiré sur cette case.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 a placé sa flotte.</translation>
    </message>
    <message>
        <source>%1 is moving ships again.</source>
        <translation>%1 modifie sa flotte.</translation>
    </message>
    <message>
        <source>%1 fires first.</source>
        <translation>%1 ouvre le feu.</translation>
    </message>
    <message>
        <source>%1 fired at %2: a miss.</source>
        <translation>%1 tire en %2&#xa0;: à l’eau.</translation>
    </message>
    <message>
        <source>%1 fired at %2: a hit!</source>
        <translation>%1 tire en %2&#xa0;: touché&#xa0;!</translation>
    </message>
    <message>
        <source>%1 lost the %2.</source>
        <translation>%1 perd un navire&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Porte-avions</translation>
    </message>
    <message>
        <source>Battleship</source>
        <comment>the ship</comment>
        <translation>Cuirassé</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Croiseur</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Sous-marin</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Torpilleur</translation>
    </message>
    <message>
        <source>Frigate</source>
        <translation>Frégate</translation>
    </message>
    <message>
        <source>Patrol Boat</source>
        <translation>Patrouilleur</translation>
    </message>
    <message>
        <source>No ship that was left could lie on %1, while the chance of a hit on %2 was about %3.</source>
        <translation>Aucun navire restant ne pouvait être en %1, alors qu’en %2 la chance de toucher était d’environ %3.</translation>
    </message>
    <message>
        <source>The chance of a hit was about %1 on %2, and only %3 on %4.</source>
        <translation>La chance de toucher était d’environ %1 en %2, et de %3 seulement en %4.</translation>
    </message>
</context>
<context>
    <name>BattleshipBoard</name>
    <message>
        <source>Your fleet</source>
        <translation>Votre flotte</translation>
    </message>
    <message>
        <source>%1 is taking aim.</source>
        <translation>%1 vise.</translation>
    </message>
    <message>
        <source>Your turn: fire at a square of the other sea.</source>
        <translation>À vous&#xa0;: tirez sur une case de la mer adverse.</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Tirer en %1</translation>
    </message>
    <message>
        <source>The fleets are being placed.</source>
        <translation>Les flottes se mettent en place.</translation>
    </message>
    <message>
        <source>Waiting for %1 to get ready.</source>
        <translation>%1 prépare encore sa flotte.</translation>
    </message>
    <message>
        <source>Change my fleet</source>
        <translation>Modifier ma flotte</translation>
    </message>
    <message>
        <source>%1: R or a right click turns it.</source>
        <translation>%1&#xa0;: R ou clic droit pour pivoter.</translation>
    </message>
    <message>
        <source>Put it here</source>
        <translation>Placer ici</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Reposer</translation>
    </message>
    <message>
        <source>Place at random</source>
        <translation>Placer au hasard</translation>
    </message>
    <message>
        <source>Place the rest at random</source>
        <translation>Placer le reste au hasard</translation>
    </message>
    <message>
        <source>Drag a ship to move it, or click it to turn it.</source>
        <translation>Glissez un navire pour le déplacer, cliquez pour le tourner.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Flotte prête</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>There is no room to turn this ship.</source>
        <translation>Ce navire n’a pas la place de pivoter.</translation>
    </message>
    <message>
        <source>That is outside your sea. Drop the ship on the grid.</source>
        <translation>C’est hors de votre mer. Posez le navire sur la grille.</translation>
    </message>
    <message>
        <source>Another ship is in the way: %1. Ships may touch, but not overlap.</source>
        <translation>Un autre navire gêne&#xa0;: %1. Les navires peuvent se toucher, pas se chevaucher.</translation>
    </message>
    <message>
        <source>Drag your ships onto your sea. Click one there to turn it.</source>
        <translation>Faites glisser vos navires sur votre mer. Un clic les y tourne.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>held</source>
        <translation>en main</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>not fired at</source>
        <translation>pas encore visée</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>manqué</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>touché</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>coulé</translation>
    </message>
    <message>
        <source>not placed</source>
        <translation>non placé</translation>
    </message>
    <message>
        <source>hits %1 of %2</source>
        <translation>touches&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Still to sink</source>
        <translation>Encore à couler</translation>
    </message>
    <message>
        <source>Your hits on ships afloat</source>
        <translation>Vos touches sur des navires à flot</translation>
    </message>
    <message>
        <source>This is your sea. Drag your ships onto it to hide them. The other player cannot see them.</source>
        <translation>Voici votre mer. Faites-y glisser vos navires pour les cacher. Votre adversaire ne les voit pas.</translation>
    </message>
    <message>
        <source>Your ships are hidden. Once the battle begins they cannot move, so press Ready when you like their places.</source>
        <translation>Vos navires sont cachés. Pendant la bataille ils ne bougent plus&#xa0;: validez quand leur place vous plaît.</translation>
    </message>
    <message>
        <source>The other fleet hides in this sea. Click a square to fire at it. Sink every ship to win.</source>
        <translation>L’autre flotte se cache dans cette mer. Cliquez sur une case pour tirer. Coulez tous les navires pour gagner.</translation>
    </message>
    <message>
        <source>A miss: there is only water here. The mark stays, so you know where you have looked.</source>
        <translation>Raté&#xa0;: ici, il n’y a que de l’eau. La marque reste, pour que vous sachiez où vous avez cherché.</translation>
    </message>
    <message>
        <source>A hit! Ships lie in a straight line, so try the squares above, below and beside it.</source>
        <translation>Touché&#xa0;! Les navires sont en ligne droite&#xa0;: essayez au-dessus, en dessous et à côté.</translation>
    </message>
    <message>
        <source>Sunk! A ship goes down when all its squares are hit. Now look for the next one.</source>
        <translation>Coulé&#xa0;! Un navire coule quand toutes ses cases sont touchées. Cherchez maintenant le suivant.</translation>
    </message>
    <message>
        <source>One of your ships was hit. If all your ships sink, you lose.</source>
        <translation>Un de vos navires est touché. Si tous vos navires coulent, vous perdez.</translation>
    </message>
</context>
<context>
    <name>BattleshipHints</name>
    <message>
        <source>Place the %1 from %2 to %3.</source>
        <translation>%1&#xa0;: à placer de %2 à %3.</translation>
    </message>
    <message>
        <source>Take the %1 back to the harbour.</source>
        <translation>%1&#xa0;: à ramener au port.</translation>
    </message>
    <message>
        <source>Place your ships at random.</source>
        <translation>Placez vos navires au hasard.</translation>
    </message>
    <message>
        <source>Go to battle with this fleet.</source>
        <translation>Partez au combat avec cette flotte.</translation>
    </message>
    <message>
        <source>Arrange your fleet anew.</source>
        <translation>Réorganisez votre flotte.</translation>
    </message>
    <message>
        <source>Fire at %1.</source>
        <translation>Tirez en %1.</translation>
    </message>
</context>
<context>
    <name>BattleshipLook</name>
    <message>
        <source>Ship squares not yet hit</source>
        <translation>Cases de navire intactes</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Officiel</translation>
    </message>
    <message>
        <source>Five ships on a sea of 10 by 10.</source>
        <translation>Cinq navires sur une mer de 10 sur 10.</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escarmouche</translation>
    </message>
    <message>
        <source>Three ships on a sea of 7 by 7: over in a few minutes.</source>
        <translation>Trois navires sur une mer de 7 sur 7&#xa0;: quelques minutes suffisent.</translation>
    </message>
    <message>
        <source>Armada</source>
        <translation>Armada</translation>
    </message>
    <message>
        <source>Seven ships on a sea of 12 by 12.</source>
        <translation>Sept navires sur une mer de 12 sur 12.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Premier tir</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <translation>Tiré au sort</translation>
    </message>
    <message>
        <source>First seat</source>
        <translation>Première place</translation>
    </message>
    <message>
        <source>Turn a ship</source>
        <translation>Tourner un navire</translation>
    </message>
    <message>
        <source>Send a ship back to the harbour</source>
        <translation>Renvoyer un navire au port</translation>
    </message>
    <message>
        <source>Let go of a ship</source>
        <translation>Lâcher un navire</translation>
    </message>
    <message>
        <source>Shuffle the fleet</source>
        <translation>Placer la flotte au hasard</translation>
    </message>
</context>
<context>
    <name>BattleshipPlates</name>
    <message>
        <source>Your harbour</source>
        <translation>Votre port</translation>
    </message>
    <message>
        <source>%1 of %2 afloat</source>
        <translation>%1 sur %2 à flot</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>En position</translation>
    </message>
    <message>
        <source>%1 of %2 placed</source>
        <translation>Placés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>To turn a ship, click it on your sea, or press R or right-click while you hold it.</source>
        <translation>Pour tourner un navire, cliquez dessus sur votre mer, ou utilisez R ou le clic droit en le tenant.</translation>
    </message>
</context>
<context>
    <name>BoardScene</name>
    <message>
        <source>Rejected</source>
        <translation>Refusé</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>Faillite</translation>
    </message>
    <message>
        <source>No rent</source>
        <translation>Sans loyer</translation>
    </message>
</context>
<context>
    <name>BoardTexts</name>
    <message>
        <source>pawn</source>
        <translation>le pion</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>le cavalier</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>le fou</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>la tour</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>la dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>le roi</translation>
    </message>
    <message>
        <source>Move the pawn from %1 to %2, and make it a %3.</source>
        <translation>Jouez le pion de %1 à %2, puis choisissez %3.</translation>
    </message>
    <message>
        <source>Castle: move the king from %1 to %2.</source>
        <translation>Roquez&#xa0;: jouez le roi de %1 à %2.</translation>
    </message>
    <message>
        <source>Move the %1 from %2 to %3.</source>
        <translation>Jouez %1 de %2 à %3.</translation>
    </message>
    <message>
        <source>White wins by checkmate</source>
        <translation>Les Blancs gagnent par mat</translation>
    </message>
    <message>
        <source>Black wins by checkmate</source>
        <translation>Les Noirs gagnent par mat</translation>
    </message>
    <message>
        <source>Black resigned</source>
        <translation>Les Noirs abandonnent</translation>
    </message>
    <message>
        <source>White resigned</source>
        <translation>Les Blancs abandonnent</translation>
    </message>
    <message>
        <source>White wins on time</source>
        <translation>Les Blancs gagnent au temps</translation>
    </message>
    <message>
        <source>Black wins on time</source>
        <translation>Les Noirs gagnent au temps</translation>
    </message>
    <message>
        <source>Black left the game</source>
        <translation>Les Noirs ont quitté la partie</translation>
    </message>
    <message>
        <source>White left the game</source>
        <translation>Les Blancs ont quitté la partie</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Pat</translation>
    </message>
    <message>
        <source>Draw by repetition</source>
        <translation>Nulle par répétition</translation>
    </message>
    <message>
        <source>Draw by the fifty-move rule</source>
        <translation>Nulle (règle des 50 coups)</translation>
    </message>
    <message>
        <source>Neither side can mate</source>
        <translation>Aucun camp ne peut mater</translation>
    </message>
    <message>
        <source>Draw agreed</source>
        <translation>Nulle par accord</translation>
    </message>
    <message>
        <source>Given up, but no mate is possible</source>
        <translation>Abandon, mais aucun mat n’est possible</translation>
    </message>
    <message>
        <source>Time ran out, but no mate is possible</source>
        <translation>Temps écoulé, mais aucun mat possible</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>pion blanc</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>cavalier blanc</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>fou blanc</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>tour blanche</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>dame blanche</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>roi blanc</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>pion noir</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>cavalier noir</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>fou noir</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>tour noire</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>dame noire</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>roi noir</translation>
    </message>
</context>
<context>
    <name>BotTournament</name>
    <message>
        <source>%1 takes %2 players.</source>
        <translation>%1&#xa0;: ce jeu se joue à %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 to %3 players.</source>
        <translation>%1&#xa0;: ce jeu demande de %2 à %3 joueurs.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
</context>
<context>
    <name>CardPainter</name>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Community Chest</source>
        <translation>Caisse de communauté</translation>
    </message>
    <message>
        <source>Rent, %1 owned</source>
        <translation>Loyer avec %1</translation>
    </message>
    <message>
        <source>%1× dice</source>
        <translation>%1× les dés</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Loyer</translation>
    </message>
    <message>
        <source>Whole group</source>
        <translation>Groupe complet</translation>
    </message>
    <message>
        <source>Hotel</source>
        <translation>Hôtel</translation>
    </message>
    <message>
        <source>1 house</source>
        <translation>1 maison</translation>
    </message>
    <message numerus="yes">
        <source>%n houses</source>
        <translation>
            <numerusform>%n maison</numerusform>
            <numerusform>%n maisons</numerusform>
        </translation>
    </message>
    <message>
        <source>A house costs</source>
        <translation>Prix d’une maison</translation>
    </message>
    <message>
        <source>Mortgaged for</source>
        <translation>Hypothéqué pour</translation>
    </message>
    <message>
        <source>Mortgage value</source>
        <translation>Hypothèque</translation>
    </message>
    <message>
        <source>Price %1</source>
        <translation>Prix %1</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>There is no game &quot;%1&quot;. The games are: %2.</source>
        <translation>Le jeu «&#xa0;%1&#xa0;» n’existe pas. Les jeux sont&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>CenterPanel</name>
    <message>
        <source>See the offer</source>
        <translation>Voir l’offre</translation>
    </message>
    <message>
        <source>Go to the auction</source>
        <translation>Voir les enchères</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie finie</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>À %1 de jouer</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Build and mortgage</source>
        <translation>Bâtir, hypothéquer</translation>
    </message>
    <message>
        <source>Deeds</source>
        <translation>Titres</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Back to decide</source>
        <translation>Retour au choix</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Withdraw offer</source>
        <translation>Retirer l’offre</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Houses %1 · Hotels %2</source>
        <translation>Maisons %1 · Hôtels %2</translation>
    </message>
</context>
<context>
    <name>Checkers</name>
    <message>
        <source>Jump from %1 to %2</source>
        <translation>Sauter de %1 à %2</translation>
    </message>
    <message>
        <source>Move from %1 to %2</source>
        <translation>Aller de %1 à %2</translation>
    </message>
    <message>
        <source>Checkers</source>
        <translation>Dames</translation>
    </message>
    <message>
        <source>Jump your opponent&apos;s pieces, crown your own, and leave no move.</source>
        <translation>Prenez les pions adverses, allez à dame et ne laissez aucun coup.</translation>
    </message>
    <message>
        <source>Play is on the dark squares of the board.</source>
        <translation>On joue sur les cases foncées du damier.</translation>
    </message>
    <message>
        <source>You have no piece on that square.</source>
        <translation>Vous n’avez pas de pièce sur cette case.</translation>
    </message>
    <message>
        <source>The piece that jumped must jump again.</source>
        <translation>La pièce qui a sauté doit sauter encore.</translation>
    </message>
    <message>
        <source>You must capture when you can.</source>
        <translation>La prise est obligatoire.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>Cette case est occupée.</translation>
    </message>
    <message>
        <source>Only a king may go backward.</source>
        <translation>Seule une dame peut reculer.</translation>
    </message>
    <message>
        <source>A piece goes one square diagonally, or jumps an opponent.</source>
        <translation>Une pièce avance d’une case en diagonale, ou saute une pièce adverse.</translation>
    </message>
    <message>
        <source>A position needs the side to move and both sides&apos; squares, as in B:W21-32:B1-12.</source>
        <translation>Une position indique le trait et les cases des deux camps, comme B:W21-32:B1-12.</translation>
    </message>
    <message>
        <source>The position names a square that is not from 1 to 32.</source>
        <translation>La position cite une case qui n’est pas entre 1 et 32.</translation>
    </message>
    <message>
        <source>The position has two pieces on one square.</source>
        <translation>La position a deux pièces sur une même case.</translation>
    </message>
    <message>
        <source>The position gives a side more than twelve pieces.</source>
        <translation>La position donne plus de douze pièces à un camp.</translation>
    </message>
    <message>
        <source>The position has no pieces.</source>
        <translation>La position n’a aucune pièce.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup.</translation>
    </message>
    <message>
        <source>The move %1 is illegal: the squares go from 1 to 32.</source>
        <translation>Le coup %1 est illégal&#xa0;: les cases vont de 1 à 32.</translation>
    </message>
    <message>
        <source>The move %1 is illegal: the game is over.</source>
        <translation>Le coup %1 est illégal&#xa0;: la partie est finie.</translation>
    </message>
    <message>
        <source>The move %1 is illegal: a capture must be made.</source>
        <translation>Le coup %1 est illégal&#xa0;: la prise est obligatoire.</translation>
    </message>
    <message>
        <source>The move %1 is illegal: the piece must jump again.</source>
        <translation>Le coup %1 est illégal&#xa0;: la pièce doit sauter encore.</translation>
    </message>
    <message>
        <source>The move %1 is illegal.</source>
        <translation>Le coup %1 est illégal.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: later moves do not tell which route it took.</source>
        <translation>Le coup %1 est ambigu&#xa0;: la suite n’indique pas le chemin suivi.</translation>
    </message>
    <message>
        <source>The last piece is captured.</source>
        <translation>La dernière pièce est prise.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Plus aucun coup n’est possible.</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>La même position est apparue trois fois.</translation>
    </message>
    <message>
        <source>Forty moves each passed without a capture or a man&apos;s move.</source>
        <translation>Quarante coups chacun sans prise ni coup de pion.</translation>
    </message>
    <message>
        <source>Both players agreed.</source>
        <translation>D’un commun accord.</translation>
    </message>
    <message>
        <source>%1 jumped from %2 to %3.</source>
        <translation>%1 saute de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3.</source>
        <translation>%1 joue de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 has a king on %2.</source>
        <translation>%1 obtient une dame en %2.</translation>
    </message>
    <message>
        <source>The capture by %1 stopped on %2.</source>
        <translation>La prise jouée par %1 s’arrête en %2.</translation>
    </message>
</context>
<context>
    <name>CheckersBoard</name>
    <message>
        <source>%1 must capture.</source>
        <translation>%1 doit prendre.</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>À %1 de jouer.</translation>
    </message>
    <message>
        <source>Jump again with the same piece.</source>
        <translation>Sautez encore avec la même pièce.</translation>
    </message>
    <message>
        <source>Your turn: you must capture.</source>
        <translation>À vous&#xa0;: vous devez prendre.</translation>
    </message>
    <message>
        <source>Your turn: move a piece.</source>
        <translation>À vous&#xa0;: déplacez une pièce.</translation>
    </message>
    <message>
        <source>Moves left until the forty-move draw: %1.</source>
        <translation>Coups restants avant la nulle des quarante coups&#xa0;: %1.</translation>
    </message>
    <message>
        <source>That piece cannot move.</source>
        <translation>Cette pièce ne peut pas bouger.</translation>
    </message>
    <message>
        <source>Every piece is captured</source>
        <translation>Toutes les pièces sont prises</translation>
    </message>
    <message>
        <source>No move is left</source>
        <translation>Plus aucun coup possible</translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Par abandon</translation>
    </message>
    <message>
        <source>By repetition</source>
        <translation>Par répétition</translation>
    </message>
    <message>
        <source>By the forty-move rule</source>
        <translation>Règle des quarante coups</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>D’un commun accord</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>1 piece</source>
        <translation>1 pièce</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces</source>
        <translation>
            <numerusform>%n pièce</numerusform>
            <numerusform>%n pièces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n crowned</source>
        <translation>
            <numerusform>%1, %n dame</numerusform>
            <numerusform>%1, %n dames</numerusform>
        </translation>
    </message>
    <message>
        <source>Jump from %1 to %2.</source>
        <translation>Sautez de %1 à %2.</translation>
    </message>
    <message>
        <source>Move from %1 to %2.</source>
        <translation>Allez de %1 à %2.</translation>
    </message>
    <message>
        <source>, then to </source>
        <translation>, puis à </translation>
    </message>
    <message>
        <source>Light square beside %1.</source>
        <translation>Case claire à côté de %1.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>your king</source>
        <translation>votre dame</translation>
    </message>
    <message>
        <source>your man</source>
        <translation>votre pion</translation>
    </message>
    <message>
        <source>king of %1</source>
        <translation>dame de %1</translation>
    </message>
    <message>
        <source>man of %1</source>
        <translation>pion de %1</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>en main</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>Case %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Your men</source>
        <translation>Vos pions</translation>
    </message>
    <message>
        <source>Your kings</source>
        <translation>Vos dames</translation>
    </message>
    <message>
        <source>Opposing men</source>
        <translation>Pions adverses</translation>
    </message>
    <message>
        <source>Opposing kings</source>
        <translation>Dames adverses</translation>
    </message>
    <message>
        <source>Must capture</source>
        <translation>Prise obligatoire</translation>
    </message>
    <message>
        <source>These are the other player&apos;s pieces. You win when they are all taken, or none of them can move.</source>
        <translation>Voici les pions de votre adversaire. Vous gagnez s’ils sont tous pris ou si aucun ne peut bouger.</translation>
    </message>
    <message>
        <source>A piece moves one dark square forward, on a slant. Click it, then click where it should go.</source>
        <translation>Un pion avance d’une case foncée, en biais. Cliquez dessus, puis là où il doit aller.</translation>
    </message>
    <message>
        <source>Jump over the other player&apos;s piece to take it. When you can jump, you must.</source>
        <translation>Sautez par-dessus un pion adverse pour le prendre. Si vous pouvez sauter, vous devez le faire.</translation>
    </message>
    <message>
        <source>The same piece can jump again, so your turn goes on. Keep jumping!</source>
        <translation>Le même pion peut encore sauter, donc votre tour continue. Sautez encore&#xa0;!</translation>
    </message>
    <message>
        <source>A piece that reaches the far row gets a crown and becomes a king.</source>
        <translation>Un pion qui atteint la dernière rangée reçoit une couronne et devient une dame.</translation>
    </message>
    <message>
        <source>This is your king. It can move and jump backwards as well as forwards.</source>
        <translation>Voici votre dame. Elle peut bouger et sauter en avant comme en arrière.</translation>
    </message>
</context>
<context>
    <name>CheckersExplanation</name>
    <message>
        <source>This lets %1 force a win, beginning with %2.</source>
        <translation>Cela permet à %1 de forcer le gain, en commençant par %2.</translation>
    </message>
    <message>
        <source>With best play, %1 would have won the game.</source>
        <translation>Avec le meilleur jeu, %1 aurait gagné la partie.</translation>
    </message>
    <message>
        <source>This misses %1, which wins a piece.</source>
        <translation>Cela manque %1, qui gagne une pièce.</translation>
    </message>
    <message>
        <source>This misses %1, which wins %2 pieces.</source>
        <translation>Cela manque %1, qui gagne %2 pièces.</translation>
    </message>
    <message>
        <source>This lets %1 get a king, beginning with %2.</source>
        <translation>Cela permet à %1 d’aller à dame, en commençant par %2.</translation>
    </message>
    <message>
        <source>%1 would have kept the advantage.</source>
        <translation>%1 aurait gardé l’avantage.</translation>
    </message>
    <message>
        <source>%1 would have held the position.</source>
        <translation>%1 aurait tenu la position.</translation>
    </message>
    <message>
        <source>%1 would have given better chances.</source>
        <translation>%1 aurait donné de meilleures chances.</translation>
    </message>
    <message>
        <source>This loses a piece after %1.</source>
        <translation>Cela perd une pièce après %1.</translation>
    </message>
    <message>
        <source>This loses %1 pieces after %2.</source>
        <translation>Cela perd %1 pièces après %2.</translation>
    </message>
    <message>
        <source>This gives up two pieces for one after %1.</source>
        <translation>Cela donne deux pièces pour une après %1.</translation>
    </message>
    <message>
        <source>This gives up %1 pieces for %2 after %3.</source>
        <translation>Cela donne %1 pièces pour %2 après %3.</translation>
    </message>
</context>
<context>
    <name>CheckersLook</name>
    <message>
        <source>Pieces, with a king as one and a half</source>
        <translation>Pièces (une dame en vaut une et demie)</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Officiel</translation>
    </message>
    <message>
        <source>English draughts: twelve men each, and capturing is a must.</source>
        <translation>Dames anglaises&#xa0;: douze pions chacun, prise obligatoire.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Eight men each, for a shorter game.</source>
        <translation>Huit pions chacun, pour une partie plus courte.</translation>
    </message>
</context>
<context>
    <name>Chess</name>
    <message>
        <source>Chess</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>The royal game, with clocks if you like. Trap the other king.</source>
        <translation>Le jeu des rois, avec ou sans pendule. Matez le roi adverse.</translation>
    </message>
    <message>
        <source>The variant &quot;%1&quot; is not ordinary chess.</source>
        <translation>La variante «&#xa0;%1&#xa0;» n’est pas le jeu d’échecs classique.</translation>
    </message>
    <message>
        <source>a square is a1 to h8, such as e2.</source>
        <translation>une case va de a1 à h8, comme e2.</translation>
    </message>
    <message>
        <source>A move needs &quot;from&quot; and &quot;to&quot;, or &quot;san&quot;.</source>
        <translation>Un coup demande &quot;from&quot; et &quot;to&quot;, ou &quot;san&quot;.</translation>
    </message>
    <message>
        <source>That is not a move in algebraic notation.</source>
        <translation>Ce n’est pas un coup en notation algébrique.</translation>
    </message>
    <message>
        <source>More than one move fits. Name the piece&apos;s square too.</source>
        <translation>Plusieurs coups conviennent. Précisez la case de la pièce.</translation>
    </message>
    <message>
        <source>You have no piece on that square.</source>
        <translation>Vous n’avez pas de pièce sur cette case.</translation>
    </message>
    <message>
        <source>That move is not legal.</source>
        <translation>Ce coup est illégal.</translation>
    </message>
    <message>
        <source>That move is not legal: your king is in check.</source>
        <translation>Ce coup est illégal&#xa0;: votre roi est en échec.</translation>
    </message>
    <message>
        <source>The pawn must become a queen, rook, bishop or knight.</source>
        <translation>Le pion doit devenir dame, tour, fou ou cavalier.</translation>
    </message>
    <message>
        <source>A FEN starts with eight ranks of eight squares, in the letters PNBRQK.</source>
        <translation>Une FEN commence par huit rangées de huit cases, avec les lettres PNBRQK.</translation>
    </message>
    <message>
        <source>The side to move must be w or b.</source>
        <translation>Le trait doit être w ou b.</translation>
    </message>
    <message>
        <source>The en passant square must be - or one that a pawn has just passed.</source>
        <translation>La case de prise en passant est - ou celle qu’un pion vient de franchir.</translation>
    </message>
    <message>
        <source>A FEN ends with two whole numbers.</source>
        <translation>Une FEN se termine par deux entiers.</translation>
    </message>
    <message>
        <source>Each side needs exactly one king.</source>
        <translation>Chaque camp doit avoir un seul roi.</translation>
    </message>
    <message>
        <source>A pawn stands on the first or last rank.</source>
        <translation>Un pion est sur la première ou la dernière rangée.</translation>
    </message>
    <message>
        <source>A side has more pieces than a game can give it.</source>
        <translation>Un camp a plus de pièces qu’une partie ne le permet.</translation>
    </message>
    <message>
        <source>A king is in a check that no legal move leads to.</source>
        <translation>Un roi subit un échec qu’aucun coup légal ne peut produire.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup.</translation>
    </message>
    <message>
        <source>%1 is illegal in this position.</source>
        <translation>%1 est illégal dans cette position.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: more than one move fits.</source>
        <translation>%1 est ambigu&#xa0;: plusieurs coups conviennent.</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Échec et mat.</translation>
    </message>
    <message>
        <source>Resignation.</source>
        <translation>Abandon.</translation>
    </message>
    <message>
        <source>The flag has fallen.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation>Pat.</translation>
    </message>
    <message>
        <source>The same position for the third time.</source>
        <translation>La même position pour la troisième fois.</translation>
    </message>
    <message>
        <source>Fifty moves without a capture or a pawn&apos;s move.</source>
        <translation>Cinquante coups sans prise ni coup de pion.</translation>
    </message>
    <message>
        <source>Neither side can mate.</source>
        <translation>Aucun camp ne peut mater.</translation>
    </message>
    <message>
        <source>Both have agreed.</source>
        <translation>D’un commun accord.</translation>
    </message>
    <message>
        <source>The flag has fallen, but the other side cannot mate.</source>
        <translation>Le temps est écoulé, mais l’autre camp ne peut pas mater.</translation>
    </message>
    <message>
        <source>A player has left for good.</source>
        <translation>Quelqu’un a quitté la partie pour de bon.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 joue %2.</translation>
    </message>
    <message>
        <source>moves of Chess960 need a FEN.</source>
        <translation>les coups d’Échecs 960 nécessitent un FEN.</translation>
    </message>
    <message>
        <source>The castling rights must be -, or name rooks that can castle, by KQkq or by their files.</source>
        <translation>Les droits de roque doivent être -, ou désigner des tours pouvant roquer, par KQkq ou par leurs colonnes.</translation>
    </message>
    <message>
        <source>Castling rights that the position cannot have are dropped.</source>
        <translation>Les droits de roque impossibles dans la position sont ignorés.</translation>
    </message>
    <message>
        <source>An en passant square that no pawn has just passed is dropped.</source>
        <translation>Une case de prise en passant qu’aucun pion ne vient de franchir est ignorée.</translation>
    </message>
    <message>
        <source>One side has given up, but the other cannot mate.</source>
        <translation>Un camp a abandonné, mais l’autre ne peut pas mater.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: R is a rook in English and a king in French and Spanish, and both are legal. Add the tag [Language &quot;en&quot;], &quot;fr&quot; or &quot;es&quot;.</source>
        <translation>%1 est ambigu&#xa0;: R est une tour en anglais et un roi en français et en espagnol, et les deux coups sont légaux. Ajoutez la balise [Language &quot;en&quot;], &quot;fr&quot; ou &quot;es&quot;.</translation>
    </message>
</context>
<context>
    <name>ChessBoard</name>
    <message>
        <source>Choose what your pawn becomes.</source>
        <translation>Choisissez ce que devient votre pion.</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>Promouvoir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Your move: you are in check.</source>
        <translation>À vous&#xa0;: vous êtes en échec.</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>À vous de jouer.</translation>
    </message>
    <message>
        <source>%1 to move. Your premove follows; Esc cancels it.</source>
        <translation>À %1 de jouer. Votre coup anticipé suivra&#xa0;; Échap l’annule.</translation>
    </message>
    <message>
        <source>%1 is in check.</source>
        <translation>%1 est en échec.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>À %1 de jouer.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>%1, material +%2</source>
        <translation>%1, matériel +%2</translation>
    </message>
    <message>
        <source>The clocks start when both have moved.</source>
        <translation>Les pendules démarrent quand les deux ont joué.</translation>
    </message>
    <message>
        <source>%1 to move. Your %2 premoves follow; Esc cancels them.</source>
        <translation>À %1 de jouer. Vos %2 coups anticipés suivront&#xa0;; Échap les annule.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>en main</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>You play White.</source>
        <translation>Vous avez les Blancs.</translation>
    </message>
    <message>
        <source>You play Black.</source>
        <translation>Vous avez les Noirs.</translation>
    </message>
    <message>
        <source>Your pieces</source>
        <translation>Vos pièces</translation>
    </message>
    <message>
        <source>Opposing pieces</source>
        <translation>Pièces adverses</translation>
    </message>
    <message>
        <source>Your clock</source>
        <translation>Votre pendule</translation>
    </message>
    <message>
        <source>This is the other king. Attack it so that it cannot escape: that is checkmate, and you win. A king moves one square in any direction.</source>
        <translation>Voici le roi adverse. Attaquez-le sans qu’il puisse s’échapper&#xa0;: c’est échec et mat, et vous gagnez. Le roi bouge d’une case dans tous les sens.</translation>
    </message>
    <message>
        <source>Check! Your king is attacked. Move it away, put a piece in between, or take the attacker.</source>
        <translation>Échec&#xa0;! Votre roi est attaqué. Déplacez-le, mettez une pièce entre les deux ou prenez l’attaquant.</translation>
    </message>
    <message>
        <source>Click a piece to see where it can go. A pawn walks one square forward, or two from its start. It takes on a slant.</source>
        <translation>Cliquez sur une pièce pour voir où elle peut aller. Le pion avance d’une case, ou de deux au départ. Il prend en biais.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far row becomes another piece. The queen is the strongest.</source>
        <translation>Un pion qui atteint la dernière rangée devient une autre pièce. La dame est la plus forte.</translation>
    </message>
    <message>
        <source>You can take a piece: move yours to its square. First look whether yours can be taken back.</source>
        <translation>Vous pouvez prendre une pièce&#xa0;: mettez la vôtre sur sa case. Regardez d’abord si la vôtre peut être reprise.</translation>
    </message>
    <message>
        <source>You can castle: your king and a rook move in one turn, to shelter the king. Move the king to the other ring.</source>
        <translation>Vous pouvez roquer&#xa0;: le roi et une tour bougent ensemble pour abriter le roi. Mettez le roi sur l’autre cercle.</translation>
    </message>
    <message>
        <source>A bishop slides on a slant, a rook slides straight, and the queen does both. They cannot jump over pieces.</source>
        <translation>Le fou glisse en biais, la tour tout droit, et la dame fait les deux. Ils ne sautent pas par-dessus les pièces.</translation>
    </message>
    <message>
        <source>The knight moves in an L: two squares one way and one to the side. It may jump over pieces.</source>
        <translation>Le cavalier bouge en L&#xa0;: deux cases dans un sens et une de côté. Il peut sauter par-dessus les pièces.</translation>
    </message>
</context>
<context>
    <name>ChessExplanation</name>
    <message>
        <source>This is stalemate, and %1 would have played on for a win.</source>
        <translation>C’est pat, alors que %1 aurait continué à jouer pour le gain.</translation>
    </message>
    <message>
        <source>This misses checkmate with %1.</source>
        <translation>Cela manque le mat par %1.</translation>
    </message>
    <message>
        <source>This misses mate in %1, beginning with %2.</source>
        <translation>Cela manque un mat en %1, qui commence par %2.</translation>
    </message>
    <message>
        <source>This draws the game, and %1 would have played on for a win.</source>
        <translation>Cela fait nulle, alors que %1 aurait continué à jouer pour le gain.</translation>
    </message>
    <message>
        <source>%1 would have kept the advantage.</source>
        <translation>%1 aurait gardé l’avantage.</translation>
    </message>
    <message>
        <source>%1 would have held the position.</source>
        <translation>%1 aurait tenu la position.</translation>
    </message>
    <message>
        <source>%1 would have given better chances.</source>
        <translation>%1 aurait donné de meilleures chances.</translation>
    </message>
    <message>
        <source>This allows checkmate with %1.</source>
        <translation>Cela permet le mat par %1.</translation>
    </message>
    <message>
        <source>This allows mate in %1, beginning with %2.</source>
        <translation>Cela permet un mat en %1, qui commence par %2.</translation>
    </message>
    <message>
        <source>This allows the fork %1, which wins material.</source>
        <translation>Cela permet la fourchette %1, qui gagne du matériel.</translation>
    </message>
    <message>
        <source>This loses a pawn after %1.</source>
        <translation>Cela perd un pion après %1.</translation>
    </message>
    <message>
        <source>This loses material after %1.</source>
        <translation>Cela perd du matériel après %1.</translation>
    </message>
    <message>
        <source>This misses the fork %1, which wins material.</source>
        <translation>Cela manque la fourchette %1, qui gagne du matériel.</translation>
    </message>
    <message>
        <source>This misses %1, which wins material.</source>
        <translation>Cela manque %1, qui gagne du matériel.</translation>
    </message>
    <message>
        <source>This loses the pawn on %1 to %2.</source>
        <translation>Cela perd le pion en %1 sur %2.</translation>
    </message>
    <message>
        <source>This loses the knight on %1 to %2.</source>
        <translation>Cela perd le cavalier en %1 sur %2.</translation>
    </message>
    <message>
        <source>This loses the bishop on %1 to %2.</source>
        <translation>Cela perd le fou en %1 sur %2.</translation>
    </message>
    <message>
        <source>This loses the rook on %1 to %2.</source>
        <translation>Cela perd la tour en %1 sur %2.</translation>
    </message>
    <message>
        <source>This loses the queen on %1 to %2.</source>
        <translation>Cela perd la dame en %1 sur %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the pawn on %2.</source>
        <translation>Cela manque %1, qui gagne le pion en %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the knight on %2.</source>
        <translation>Cela manque %1, qui gagne le cavalier en %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the bishop on %2.</source>
        <translation>Cela manque %1, qui gagne le fou en %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the rook on %2.</source>
        <translation>Cela manque %1, qui gagne la tour en %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins the queen on %2.</source>
        <translation>Cela manque %1, qui gagne la dame en %2.</translation>
    </message>
</context>
<context>
    <name>ChessHandler</name>
    <message>
        <source>A message must be a string.</source>
        <translation>Un message doit être une chaîne.</translation>
    </message>
</context>
<context>
    <name>ChessLook</name>
    <message>
        <source>Material, in pawns</source>
        <translation>Matériel, en pions</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Officiel</translation>
    </message>
    <message>
        <source>The Laws of Chess, without a clock.</source>
        <translation>Les règles des échecs, sans pendule.</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>15 minutes each, and 10 seconds more for every move.</source>
        <translation>15 minutes chacun, plus 10 secondes par coup.</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>3 minutes each, and 2 seconds more for every move.</source>
        <translation>3 minutes chacun, plus 2 secondes par coup.</translation>
    </message>
    <message>
        <source>Promote to a queen, rook, bishop or knight</source>
        <translation>Promouvoir en dame, tour, fou ou cavalier</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Échecs 960</translation>
    </message>
    <message>
        <source>The pieces behind the pawns are shuffled. To castle, put the king on its rook.</source>
        <translation>Les pièces derrière les pions sont mélangées. Pour roquer, posez le roi sur sa tour.</translation>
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
        <translation>Ce n’est pas une table d’échecs.</translation>
    </message>
    <message>
        <source>The room has had its two players.</source>
        <translation>Le salon a déjà eu ses deux joueurs.</translation>
    </message>
    <message>
        <source>&quot;roomId&quot; must be a UUID.</source>
        <translation>&quot;roomId&quot; doit être un UUID.</translation>
    </message>
</context>
<context>
    <name>ChoicePanel</name>
    <message>
        <source>Too expensive</source>
        <translation>Trop cher</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Choisir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose a career.</source>
        <translation>Choisissez un métier.</translation>
    </message>
    <message>
        <source>%1 is choosing a career.</source>
        <translation>%1 choisit un métier.</translation>
    </message>
    <message>
        <source>Choose a salary.</source>
        <translation>Choisissez un salaire.</translation>
    </message>
    <message>
        <source>%1 is choosing a salary.</source>
        <translation>%1 choisit un salaire.</translation>
    </message>
    <message>
        <source>Choose a house.</source>
        <translation>Choisissez une maison.</translation>
    </message>
    <message>
        <source>%1 is choosing a house.</source>
        <translation>%1 choisit une maison.</translation>
    </message>
    <message>
        <source>Where will you retire? Choose a signpost.</source>
        <translation>Où prendre votre retraite&#xa0;? Choisissez un panneau.</translation>
    </message>
    <message>
        <source>%1 is choosing where to retire.</source>
        <translation>%1 choisit où prendre sa retraite.</translation>
    </message>
    <message>
        <source>Which way? Choose a signpost.</source>
        <translation>Par où&#xa0;? Choisissez un panneau.</translation>
    </message>
    <message>
        <source>%1 is choosing a road.</source>
        <translation>%1 choisit une route.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>A file of PGN or PDN.</source>
        <translation>Un fichier PGN ou PDN.</translation>
    </message>
    <message>
        <source>%1% read</source>
        <translation>Lecture&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>Impossible d’écrire la sortie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Affiche du JSON.</translation>
    </message>
    <message>
        <source>How long to listen for answers.</source>
        <translation>Durée d’attente des réponses.</translation>
    </message>
    <message>
        <source>This host has no account &quot;%1&quot;.</source>
        <translation>Cet hôte n’a pas de compte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A saved game.</source>
        <translation>Une partie enregistrée.</translation>
    </message>
    <message>
        <source>Where games are kept.</source>
        <translation>L’emplacement des parties.</translation>
    </message>
    <message>
        <source>The account that becomes the table&apos;s host.</source>
        <translation>Le compte qui devient l’hôte de la table.</translation>
    </message>
    <message>
        <source>Hosts games without a window.</source>
        <translation>Héberge des parties sans fenêtre.</translation>
    </message>
    <message>
        <source>Lists the hosts on the LAN.</source>
        <translation>Liste les hôtes du réseau local.</translation>
    </message>
    <message>
        <source>Lets bots play each other.</source>
        <translation>Fait jouer des bots entre eux.</translation>
    </message>
    <message>
        <source>Counts the lines of play from a position.</source>
        <translation>Compte les suites de coups depuis une position.</translation>
    </message>
    <message>
        <source>Gives Connect Four positions&apos; exact scores.</source>
        <translation>Donne le score exact de positions de Puissance 4.</translation>
    </message>
    <message>
        <source>Prints PGN or PDN in clean export form.</source>
        <translation>Affiche du PGN ou du PDN au format d’export normalisé.</translation>
    </message>
    <message>
        <source>Adds a saved game to those of serve.</source>
        <translation>Ajoute une partie enregistrée à celles de serve.</translation>
    </message>
    <message>
        <source>Runs the Chess bot as a UCI engine.</source>
        <translation>Lance le bot d’échecs comme moteur UCI.</translation>
    </message>
    <message>
        <source>Usage: lan-games-cli COMMAND [options]</source>
        <translation>Utilisation&#xa0;: lan-games-cli COMMANDE [options]</translation>
    </message>
    <message>
        <source>Each command has --help.</source>
        <translation>Chaque commande accepte --help.</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;.</source>
        <translation>Commande inconnue&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--engine and --elo need an engine among the --players.</source>
        <translation>--engine et --elo demandent un moteur (engine) parmi les --players.</translation>
    </message>
    <message>
        <source>A game&apos;s key, such as connect-four.</source>
        <translation>L’identifiant d’un jeu, comme connect-four.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Le nombre de parties à jouer.</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>La même graine donne les mêmes parties.</translation>
    </message>
    <message>
        <source>Stops a game as unfinished.</source>
        <translation>Arrête une partie, comptée comme inachevée.</translation>
    </message>
    <message>
        <source>The engine&apos;s program, instead of one that is found.</source>
        <translation>Le programme du moteur, au lieu de celui détecté.</translation>
    </message>
    <message>
        <source>The engine&apos;s strength.</source>
        <translation>La force du moteur.</translation>
    </message>
    <message>
        <source>--players is missing, such as --players hard,easy.</source>
        <translation>Il manque --players, par exemple --players hard,easy.</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Partie %1 sur %2</translation>
    </message>
    <message>
        <source>chess or checkers.</source>
        <translation>chess ou checkers.</translation>
    </message>
    <message>
        <source>How many turns deep to count.</source>
        <translation>La profondeur du comptage, en tours.</translation>
    </message>
    <message>
        <source>Starts from this position.</source>
        <translation>Part de cette position.</translation>
    </message>
    <message>
        <source>%1 has no perft.</source>
        <translation>%1&#xa0;: pas de perft pour ce jeu.</translation>
    </message>
    <message>
        <source>DEPTH must be a whole number from 0 to %1.</source>
        <translation>DEPTH doit être un entier de 0 à %1.</translation>
    </message>
    <message>
        <source>The address to listen on, instead of all.</source>
        <translation>L’adresse d’écoute, au lieu de toutes.</translation>
    </message>
    <message>
        <source>The TCP port; 0 takes any. Without it: 3000, or the next that is free.</source>
        <translation>Le port TCP&#xa0;; 0 en prend un au choix. À défaut&#xa0;: 3000, ou le prochain libre.</translation>
    </message>
    <message>
        <source>The name that seekers see.</source>
        <translation>Le nom visible sur le réseau.</translation>
    </message>
    <message>
        <source>The pause before a bot&apos;s action.</source>
        <translation>La pause avant l’action d’un bot.</translation>
    </message>
    <message>
        <source>How long to wait for a player who is away.</source>
        <translation>Durée d’attente d’un joueur absent.</translation>
    </message>
    <message>
        <source>Messages a second per connection; 0 lifts every rate limit.</source>
        <translation>Messages par seconde et par connexion&#xa0;; 0 lève toute limite de débit.</translation>
    </message>
    <message>
        <source>Lets pages from this web origin use the host. May be repeated.</source>
        <translation>Ouvre l’hôte aux pages de cette origine web. Peut être répété.</translation>
    </message>
    <message>
        <source>Asks new players for this passcode.</source>
        <translation>Demande ce code d’accès aux nouveaux joueurs.</translation>
    </message>
    <message>
        <source>--listen must be an IP address, not &quot;%1&quot;.</source>
        <translation>--listen doit être une adresse IP, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Move %1 is no column from 1 to 7.</source>
        <translation>Le coup %1 n’est pas une colonne de 1 à 7.</translation>
    </message>
    <message>
        <source>Move %1 is in a full column.</source>
        <translation>Le coup %1 est dans une colonne pleine.</translation>
    </message>
    <message>
        <source>Move %1 ends the game.</source>
        <translation>Le coup %1 termine la partie.</translation>
    </message>
    <message>
        <source>Only connect-four can be solved.</source>
        <translation>Seul connect-four peut être résolu.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Leave out comments, variations and marks.</source>
        <translation>Omettre les commentaires, les variantes et les signes d’annotation.</translation>
    </message>
    <message>
        <source>--settings must be a JSON object, such as {&quot;maxRounds&quot;: 20}.</source>
        <translation>--settings doit être un objet JSON, comme {&quot;maxRounds&quot;: 20}.</translation>
    </message>
    <message>
        <source>House rules, as a table&apos;s settings.</source>
        <translation>Règles maison, comme les réglages d’une table.</translation>
    </message>
    <message>
        <source>Judges the decisions in a file&apos;s games.</source>
        <translation>Évalue les décisions des parties d’un fichier.</translation>
    </message>
    <message>
        <source>One for each seat, between commas: random, easy, medium, hard, 1 to 10, or engine.</source>
        <translation>Un par place, séparés par des virgules : random, easy, medium, hard, 1 à 10, ou engine.</translation>
    </message>
    <message>
        <source>A player is random, easy, medium, hard, 1 to 10, or engine, not &quot;%1&quot;.</source>
        <translation>Un joueur est random, easy, medium, hard, 1 à 10, ou engine, et non « %1 ».</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Partie %1 : %2</translation>
    </message>
    <message>
        <source>Game %1: %2% reviewed</source>
        <translation>Partie %1 : %2 % analysés</translation>
    </message>
    <message>
        <source>PGN, PDN or a saved game.</source>
        <translation>PGN, PDN ou une partie enregistrée.</translation>
    </message>
    <message>
        <source>A UCI engine that judges Chess.</source>
        <translation>Un moteur UCI qui évalue les échecs.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Shows this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1 Par défaut&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Argument inattendu&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 doit être un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 must be from 0 to %2 seconds, not &quot;%3&quot;.</source>
        <translation>--%1 doit valoir de 0 à %2 secondes, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>See lan-games-cli %1 --help.</source>
        <translation>Voir lan-games-cli %1 --help.</translation>
    </message>
</context>
<context>
    <name>CommonMessages</name>
    <message>
        <source>It is not your turn.</source>
        <translation>Ce n’est pas votre tour.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>Unknown action &quot;%1&quot;.</source>
        <translation>Action inconnue&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Only the host skips a turn, when a player is away.</source>
        <translation>Seul l’hôte fait passer un tour, quand un joueur est absent.</translation>
    </message>
    <message>
        <source>The game&apos;s state is impossible.</source>
        <translation>L’état de la partie est impossible.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not work: %2</source>
        <translation>&quot;%1&quot; ne convient pas&#xa0;: %2</translation>
    </message>
    <message>
        <source>it needs 1 to %1 characters, on one line.</source>
        <translation>il faut de 1 à %1 caractères, sur une seule ligne.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 abandonne.</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>Partie nulle.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 se partagent la victoire&#xa0;!</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value that is impossible in this position.</source>
        <translation>&quot;%1&quot; a une valeur impossible dans cette position.</translation>
    </message>
</context>
<context>
    <name>ConnectFour</name>
    <message>
        <source>Connect Four</source>
        <translation>Puissance 4</translation>
    </message>
    <message>
        <source>Drop discs into the frame and be the first to line up four.</source>
        <translation>Glissez vos jetons dans la grille et alignez-en quatre avant l’autre.</translation>
    </message>
    <message>
        <source>so long a line does not fit on the board.</source>
        <translation>une ligne si longue ne tient pas dans la grille.</translation>
    </message>
    <message>
        <source>That column is not on the board.</source>
        <translation>Cette colonne est hors de la grille.</translation>
    </message>
    <message>
        <source>That column is full.</source>
        <translation>Cette colonne est pleine.</translation>
    </message>
    <message>
        <source>%1 dropped a disc in column %2.</source>
        <translation>%1 joue en colonne %2.</translation>
    </message>
    <message>
        <source>Drop in column %1</source>
        <translation>Jouer en colonne %1</translation>
    </message>
</context>
<context>
    <name>ConnectFourBoard</name>
    <message>
        <source>%1 is choosing a column.</source>
        <translation>%1 choisit une colonne.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn: drop a disc, and line up %n.</source>
        <translation>
            <numerusform>À vous&#xa0;: jouez un jeton et alignez-en %n.</numerusform>
            <numerusform>À vous&#xa0;: jouez un jeton et alignez-en %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop in column %1</source>
        <translation>Jouer en colonne %1</translation>
    </message>
    <message>
        <source>Open lines: %1</source>
        <translation>Lignes ouvertes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Drop a disc in column %1.</source>
        <translation>Jouez un jeton en colonne %1.</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>à vous</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>full</source>
        <translation>pleine</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>The discs, from the bottom up.</source>
        <translation>Les jetons, de bas en haut.</translation>
    </message>
    <message>
        <source>Get %1 of your discs in a line to win: across, up or slanting.</source>
        <translation>Alignez %1 de vos jetons pour gagner&#xa0;: en largeur, en hauteur ou en biais.</translation>
    </message>
    <message>
        <source>Click a column to drop a disc. It falls to the lowest free hole.</source>
        <translation>Cliquez sur une colonne pour lâcher un jeton. Il tombe dans le trou libre le plus bas.</translation>
    </message>
    <message>
        <source>You need only one more disc for a line. Drop it here to win!</source>
        <translation>Il ne vous manque qu’un jeton pour une ligne. Lâchez-le ici pour gagner&#xa0;!</translation>
    </message>
    <message>
        <source>Watch out! The other player needs only one more disc. Drop yours there first.</source>
        <translation>Attention&#xa0;! Il ne manque qu’un jeton à votre adversaire. Lâchez-y le vôtre d’abord.</translation>
    </message>
    <message>
        <source>Careful with this column: the other player would win by dropping a disc on top of yours.</source>
        <translation>Prudence dans cette colonne&#xa0;: votre adversaire gagnerait en posant un jeton sur le vôtre.</translation>
    </message>
    <message>
        <source>Discs pile up. A disc in this column lands on top of yours.</source>
        <translation>Les jetons s’empilent. Dans cette colonne, un jeton se pose sur le vôtre.</translation>
    </message>
</context>
<context>
    <name>ConnectFourLook</name>
    <message>
        <source>Lines still open</source>
        <translation>Lignes encore ouvertes</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Officiel</translation>
    </message>
    <message>
        <source>Seven columns, six rows, four in a line.</source>
        <translation>Sept colonnes, six rangées, quatre à aligner.</translation>
    </message>
    <message>
        <source>Roomy</source>
        <translation>Spacieux</translation>
    </message>
    <message>
        <source>Nine columns and seven rows, for a longer game.</source>
        <translation>Neuf colonnes et sept rangées, pour une partie plus longue.</translation>
    </message>
    <message>
        <source>Five in a line</source>
        <translation>Cinq à la suite</translation>
    </message>
    <message>
        <source>Ten columns and eight rows; four are not enough.</source>
        <translation>Dix colonnes et huit rangées&#xa0;; quatre ne suffisent pas.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Discs in a line to win</source>
        <translation>Jetons à aligner pour gagner</translation>
    </message>
    <message>
        <source>Drop a disc in that column; 0 is column 10</source>
        <translation>Jouer dans cette colonne&#xa0;; 0 est la colonne 10</translation>
    </message>
</context>
<context>
    <name>ConnectFourReviewer</name>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Column %1 would have won at once.</source>
        <translation>La colonne %1 aurait gagné tout de suite.</translation>
    </message>
    <message>
        <source>This lets %1 win in column %2.</source>
        <translation>Cela permet à %1 de gagner dans la colonne %2.</translation>
    </message>
    <message>
        <source>This lets %1 make two threats at once, in column %2.</source>
        <translation>Cela permet à %1 de créer deux menaces à la fois, dans la colonne %2.</translation>
    </message>
    <message>
        <source>Column %1 would have won, with two threats at once.</source>
        <translation>La colonne %1 aurait gagné, avec deux menaces à la fois.</translation>
    </message>
    <message>
        <source>With best play column %2 wins, but now %1 can force a win.</source>
        <translation>Avec le meilleur jeu, la colonne %2 gagne, mais %1 peut maintenant forcer le gain.</translation>
    </message>
    <message>
        <source>Now %1 can force a win, and column %2 would have kept the game open.</source>
        <translation>%1 peut maintenant forcer le gain, alors que la colonne %2 aurait laissé la partie ouverte.</translation>
    </message>
    <message>
        <source>With best play, column %1 would have won.</source>
        <translation>Avec le meilleur jeu, la colonne %1 aurait gagné.</translation>
    </message>
    <message>
        <source>Column %1 would have given better chances.</source>
        <translation>La colonne %1 aurait donné de meilleures chances.</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>No job yet</source>
        <translation>Sans emploi</translation>
    </message>
    <message>
        <source>%1 · %2 a payday</source>
        <translation>%1 · %2 par paie</translation>
    </message>
    <message>
        <source>Children: %1</source>
        <translation>Enfants&#xa0;: %1</translation>
    </message>
    <message>
        <source>Married</source>
        <translation>En couple</translation>
    </message>
    <message>
        <source>Tiles: %1, worth %2</source>
        <translation>Jetons&#xa0;: %1, soit %2</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Jetons&#xa0;: %1</translation>
    </message>
    <message>
        <source>A car and high hopes</source>
        <translation>Une voiture et des rêves</translation>
    </message>
    <message>
        <source>Car insured</source>
        <translation>Auto assurée</translation>
    </message>
    <message>
        <source>Car not insured</source>
        <translation>Auto non assurée</translation>
    </message>
    <message>
        <source>Insure car %1</source>
        <translation>Assur. auto %1</translation>
    </message>
    <message>
        <source>Life insured</source>
        <translation>Vie assurée</translation>
    </message>
    <message>
        <source>Life not insured</source>
        <translation>Vie non assurée</translation>
    </message>
    <message>
        <source>Insure life %1</source>
        <translation>Assur. vie %1</translation>
    </message>
    <message>
        <source>Stock %1</source>
        <translation>Action %1</translation>
    </message>
    <message>
        <source>Stock on %1</source>
        <translation>Action n°&#xa0;%1</translation>
    </message>
    <message>
        <source>No stock</source>
        <translation>Pas d’action</translation>
    </message>
    <message>
        <source>Pick a number. It pays you %1 whenever anybody spins it.</source>
        <translation>Choisissez un numéro. Il vous rapporte %1 chaque fois qu’il sort.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>retraite</translation>
    </message>
    <message>
        <source>tiles %1</source>
        <translation>jetons %1</translation>
    </message>
    <message>
        <source>stock %1</source>
        <translation>action %1</translation>
    </message>
    <message>
        <source>pay %1</source>
        <translation>paie %1</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Impossible de créer le dossier %1.</translation>
    </message>
    <message>
        <source>Another LAN Games is using the folder %1.</source>
        <translation>Un autre LAN Games utilise le dossier %1.</translation>
    </message>
    <message>
        <source>%1 Saved games can be replayed and exported, but nothing can be played until LAN Games is started again.</source>
        <translation>%1 Les parties enregistrées peuvent être revues et exportées, mais il faut redémarrer LAN Games pour jouer.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>Impossible de lire %1.</translation>
    </message>
    <message>
        <source>%1 was written by a newer LAN Games (format %2). Update to open it.</source>
        <translation>%1 a été écrit par un LAN Games plus récent (format %2). Faites la mise à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The host could not write to its disk when it started, so nothing was changed. Start it again once it can.</source>
        <translation>L’hôte ne pouvait pas écrire sur son disque au démarrage&#xa0;: rien n’a été modifié. Redémarrez-le quand il le pourra.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to: the disk is full.</source>
        <translation>Impossible d’écrire dans le dossier %1&#xa0;: le disque est plein.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation>Impossible d’écrire dans le dossier %1.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is, because it cannot be recovered now. %2</source>
        <translation>%1 est endommagé et reste tel quel, car il ne peut pas être récupéré pour l’instant. %2</translation>
    </message>
    <message>
        <source>Recovered: %1 and %2.</source>
        <translation>Données récupérées&#xa0;: %1 et %2.</translation>
    </message>
    <message>
        <source>1 table</source>
        <translation>1 table</translation>
    </message>
    <message numerus="yes">
        <source>%n tables</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message>
        <source>1 account</source>
        <translation>1 compte</translation>
    </message>
    <message numerus="yes">
        <source>%n accounts</source>
        <translation>
            <numerusform>%n compte</numerusform>
            <numerusform>%n comptes</numerusform>
        </translation>
    </message>
    <message>
        <source>Tables that lack moves: %1.</source>
        <translation>Tables où il manque des coups&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tables that were lost: %1.</source>
        <translation>Tables perdues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Guests will see this host as a new one.</source>
        <translation>Les invités verront cet hôte comme un nouvel hôte.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. %1 The old file is kept as %2.</source>
        <translation>Le fichier des parties était endommagé. %1 L’ancien fichier est conservé sous le nom %2.</translation>
    </message>
    <message>
        <source>What could be read was recovered.</source>
        <translation>Ce qui était lisible a été récupéré.</translation>
    </message>
    <message>
        <source>The host&apos;s disk is full, so nothing was changed. Try again once there is room.</source>
        <translation>Le disque de l’hôte est plein&#xa0;: rien n’a été modifié. Réessayez quand il y aura de la place.</translation>
    </message>
    <message>
        <source>The host&apos;s disk cannot be written to, so nothing was changed. Try again once it can.</source>
        <translation>Impossible d’écrire sur le disque de l’hôte&#xa0;: rien n’a été modifié. Réessayez quand ce sera possible.</translation>
    </message>
    <message>
        <source>Another program has locked the host&apos;s file of saved games, so nothing was changed. Try again once it has let go.</source>
        <translation>Un autre programme a verrouillé le fichier des parties de l’hôte&#xa0;: rien n’a été modifié. Réessayez quand il l’aura libéré.</translation>
    </message>
    <message>
        <source>The host&apos;s file of saved games is damaged. What can be read is recovered when the host is started again.</source>
        <translation>Le fichier des parties de l’hôte est endommagé. Ce qui est lisible sera récupéré au redémarrage de l’hôte.</translation>
    </message>
    <message>
        <source>The host cannot use its file of saved games: %1.</source>
        <translation>L’hôte ne peut pas utiliser son fichier des parties&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Games cannot be stored: Qt&apos;s SQLite plugin is missing.</source>
        <translation>Les parties ne peuvent pas être enregistrées : le module SQLite de Qt est absent.</translation>
    </message>
</context>
<context>
    <name>DecisionPanel</name>
    <message>
        <source>You can build</source>
        <translation>Vous pouvez bâtir</translation>
    </message>
    <message>
        <source>For sale</source>
        <translation>À vendre</translation>
    </message>
    <message>
        <source>%1 is deciding whether to buy.</source>
        <translation>%1 réfléchit à cet achat.</translation>
    </message>
    <message>
        <source>You would have %1 left.</source>
        <translation>Il vous resterait %1.</translation>
    </message>
    <message>
        <source>You are %1 short. A mortgage may raise it.</source>
        <translation>Il vous manque %1. Une hypothèque peut aider.</translation>
    </message>
    <message>
        <source>You own %1 of the %2 in this group.</source>
        <translation>Vous en avez %1 sur %2 dans ce groupe.</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>Auction it</source>
        <translation>Aux enchères</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Laisser</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>a passé</translation>
    </message>
    <message>
        <source>Auction</source>
        <translation>Enchères</translation>
    </message>
    <message>
        <source>No bid yet</source>
        <translation>Aucune enchère</translation>
    </message>
    <message>
        <source>Your bid is the highest</source>
        <translation>Vous menez l’enchère</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>Offrir %1</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>You are in jail</source>
        <translation>Vous êtes en prison</translation>
    </message>
    <message>
        <source>Doubles set you free. This is try %1 of %2; if the last one fails, you pay %3 and move.</source>
        <translation>Un double vous libère. Essai %1 sur %2&#xa0;; si le dernier échoue, vous payez %3 et avancez.</translation>
    </message>
    <message>
        <source>Roll for doubles</source>
        <translation>Tenter un double</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>Payer %1</translation>
    </message>
    <message>
        <source>Use a jail card</source>
        <translation>Jouer la carte Prison</translation>
    </message>
    <message>
        <source>the bank</source>
        <translation>la banque</translation>
    </message>
    <message>
        <source>the other players</source>
        <translation>plusieurs joueurs</translation>
    </message>
    <message>
        <source>You owe %1 to %2</source>
        <translation>Vous devez %1 à %2</translation>
    </message>
    <message>
        <source>%1 owes %2 to %3</source>
        <translation>%1 doit %2 à %3</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>Il manque %1</translation>
    </message>
    <message>
        <source>There is nothing left to sell or mortgage.</source>
        <translation>Il n’y a plus rien à vendre ni à hypothéquer.</translation>
    </message>
    <message>
        <source>Selling and mortgaging can raise up to %1. The debt is paid as soon as the cash is there.</source>
        <translation>Ventes et hypothèques peuvent rapporter jusqu’à %1. La dette est payée dès que l’argent est là.</translation>
    </message>
    <message>
        <source>Selling and mortgaging can raise only %1. Nothing but a trade can help.</source>
        <translation>Ventes et hypothèques ne rapporteront que %1. Seul un échange peut aider.</translation>
    </message>
    <message>
        <source>Go bankrupt</source>
        <translation>Faire faillite</translation>
    </message>
    <message>
        <source>Give up everything and leave the game?</source>
        <translation>Tout abandonner et quitter la partie&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, go bankrupt</source>
        <translation>Oui, faire faillite</translation>
    </message>
    <message>
        <source>No, play on</source>
        <translation>Non, continuer</translation>
    </message>
    <message>
        <source>Raise it for me</source>
        <translation>Régler pour moi</translation>
    </message>
    <message>
        <source>Let me choose</source>
        <translation>Je choisis</translation>
    </message>
    <message>
        <source>Go bankrupt…</source>
        <translation>Faire faillite…</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>The win is shared</source>
        <translation>Victoire partagée</translation>
    </message>
    <message>
        <source>Net worth at the end</source>
        <translation>Fortune finale</translation>
    </message>
    <message>
        <source>bankrupt</source>
        <translation>faillite</translation>
    </message>
    <message>
        <source>Bid at least %1.</source>
        <translation>Offrez au moins %1.</translation>
    </message>
    <message>
        <source>That is %1 more than you have.</source>
        <translation>C’est %1 de plus que vous n’avez.</translation>
    </message>
    <message>
        <source>Until then you collect no rent.</source>
        <translation>D’ici là, vous ne touchez aucun loyer.</translation>
    </message>
</context>
<context>
    <name>Decoder</name>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 doit valoir true ou false.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 doit être un entier.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 doit valoir de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 doit être un nombre.</translation>
    </message>
    <message>
        <source>%1 must be a string.</source>
        <translation>%1 doit être une chaîne.</translation>
    </message>
    <message>
        <source>%1 must be an object.</source>
        <translation>%1 doit être un objet.</translation>
    </message>
    <message>
        <source>%1 must be a player at this table.</source>
        <translation>%1 doit être un joueur de cette table.</translation>
    </message>
    <message>
        <source>%1 is not a known field.</source>
        <translation>%1 n’est pas un champ connu.</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 doit être l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The message</source>
        <translation>Le message</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 est manquant.</translation>
    </message>
    <message>
        <source>The rows of %1 must be equally long.</source>
        <translation>Les lignes de %1 doivent avoir la même longueur.</translation>
    </message>
    <message>
        <source>%1 must be an array.</source>
        <translation>%1 doit être un tableau.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must have %n entries.</source>
        <translation>
            <numerusform>%1 doit avoir %n entrée.</numerusform>
            <numerusform>%1 doit avoir %n entrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has an unknown type.</source>
        <translation>%1 a un type inconnu.</translation>
    </message>
</context>
<context>
    <name>DrawMessages</name>
    <message>
        <source>A draw is on offer already.</source>
        <translation>La nulle est déjà proposée.</translation>
    </message>
    <message>
        <source>You were not offered a draw.</source>
        <translation>On ne vous a pas proposé la nulle.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 propose la nulle.</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 refuse la nulle.</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Proposer la nulle</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Accepter la nulle</translation>
    </message>
    <message>
        <source>Decline the draw</source>
        <translation>Refuser la nulle</translation>
    </message>
</context>
<context>
    <name>Endpoint</name>
    <message>
        <source>Type the host&apos;s address, such as 192.168.1.5.</source>
        <translation>Saisissez l’adresse de l’hôte, comme 192.168.1.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address. It should look like 192.168.1.5 or kitchen-pc:3001.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse. Elle doit ressembler à 192.168.1.5 ou pc-cuisine:3001.</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535, not &quot;%1&quot;.</source>
        <translation>Le port doit être un nombre de 1 à 65535, et non «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>EngineProcess</name>
    <message>
        <source>The engine &quot;%1&quot; wrote too much.</source>
        <translation>Le moteur «&#xa0;%1&#xa0;» a envoyé trop de données.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; could not be started.</source>
        <translation>Le moteur «&#xa0;%1&#xa0;» n’a pas pu démarrer.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; ended without a move.</source>
        <translation>Le moteur «&#xa0;%1&#xa0;» s’est arrêté sans jouer.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; did not answer in time.</source>
        <translation>Le moteur «&#xa0;%1&#xa0;» n’a pas répondu à temps.</translation>
    </message>
</context>
<context>
    <name>EventQueue</name>
    <message>
        <source>%1 messages are waiting for the host&apos;s disk already.</source>
        <translation>%1 messages attendent déjà le disque de l’hôte.</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>There is no game in this text.</source>
        <translation>Ce texte ne contient aucune partie.</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation>Autres avertissements&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>GamePace</name>
    <message>
        <source>%1 has no last round.</source>
        <translation>%1 n’a pas de dernier tour.</translation>
    </message>
    <message>
        <source>This is already the last round.</source>
        <translation>C’est déjà le dernier tour.</translation>
    </message>
    <message>
        <source>The game is not waiting for another person.</source>
        <translation>La partie n’attend personne d’autre.</translation>
    </message>
    <message>
        <source>Someone has just nudged them. Give them a moment.</source>
        <translation>Quelqu’un vient de faire signe. Patientez un instant.</translation>
    </message>
</context>
<context>
    <name>GameScanner</name>
    <message>
        <source>A variation opens with ( and is never closed.</source>
        <translation>Une variante s’ouvre par ( et n’est jamais fermée.</translation>
    </message>
    <message>
        <source>This %1 closes nothing.</source>
        <translation>Ce %1 ne ferme rien.</translation>
    </message>
    <message>
        <source>A tag must look like [Name &quot;value&quot;].</source>
        <translation>Une balise doit avoir la forme [Nom &quot;valeur&quot;].</translation>
    </message>
    <message>
        <source>The game has more than %1 tags.</source>
        <translation>La partie a plus de %1 balises.</translation>
    </message>
    <message>
        <source>A comment opens with { and is never closed.</source>
        <translation>Un commentaire s’ouvre par { et n’est jamais fermé.</translation>
    </message>
    <message>
        <source>A mark is $ and a number up to %1.</source>
        <translation>Un signe d’annotation est $ suivi d’un nombre jusqu’à %1.</translation>
    </message>
    <message>
        <source>Variations are nested more than %1 deep.</source>
        <translation>Les variantes sont imbriquées sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>A variation has no move of its own.</source>
        <translation>Une variante n’a aucun coup propre.</translation>
    </message>
    <message>
        <source>The game begins with move %1, but has no position.</source>
        <translation>La partie commence au coup %1, mais n’a pas de position.</translation>
    </message>
    <message>
        <source>The game has more than %L1 moves and annotations.</source>
        <translation>La partie compte plus de %L1 coups et annotations.</translation>
    </message>
</context>
<context>
    <name>HandOverSteps</name>
    <message>
        <source>That hand-over has been called off, or was never offered.</source>
        <translation>Ce transfert a été annulé ou n’a jamais été proposé.</translation>
    </message>
    <message>
        <source>A room can be moved only from the computer that hosts it.</source>
        <translation>Un salon ne peut être transféré que depuis l’ordinateur qui l’héberge.</translation>
    </message>
    <message>
        <source>The room has gone on to its next game.</source>
        <translation>Le salon est passé au jeu suivant.</translation>
    </message>
    <message>
        <source>%1 uses another program, which cannot follow the room.</source>
        <translation>%1 utilise un autre programme, qui ne peut pas suivre le salon.</translation>
    </message>
    <message>
        <source>Only a guest who is here, with LAN Games on another computer, can take over.</source>
        <translation>Seul un invité présent, avec LAN Games sur un autre ordinateur, peut prendre le relais.</translation>
    </message>
    <message>
        <source>The new host&apos;s address is not usable.</source>
        <translation>L’adresse du nouvel hôte est inutilisable.</translation>
    </message>
    <message>
        <source>Guests still play at this table.</source>
        <translation>Des invités jouent encore à cette table.</translation>
    </message>
    <message>
        <source>The room is already on this host.</source>
        <translation>Le salon est déjà chez cet hôte.</translation>
    </message>
</context>
<context>
    <name>HighScores</name>
    <message>
        <source>This game</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>With Hint or Undo</source>
        <translation>Avec Conseil ou Annuler</translation>
    </message>
</context>
<context>
    <name>HintMessages</name>
    <message>
        <source>Resign.</source>
        <translation>Abandonnez.</translation>
    </message>
    <message>
        <source>Let your turn pass.</source>
        <translation>Passez votre tour.</translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation>Finissez votre tour.</translation>
    </message>
    <message>
        <source>Offer a draw.</source>
        <translation>Proposez la nulle.</translation>
    </message>
    <message>
        <source>Accept the draw.</source>
        <translation>Acceptez la nulle.</translation>
    </message>
    <message>
        <source>Decline the draw.</source>
        <translation>Refusez la nulle.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Roll the dice.</source>
        <translation>Lancez les dés.</translation>
    </message>
    <message>
        <source>Buy %1.</source>
        <translation>Achetez %1.</translation>
    </message>
    <message>
        <source>Do not buy %1.</source>
        <translation>N’achetez pas %1.</translation>
    </message>
    <message>
        <source>Bid %1 for %2.</source>
        <translation>Offrez %1 pour %2.</translation>
    </message>
    <message>
        <source>Pass on %1.</source>
        <translation>N’enchérissez pas sur %1.</translation>
    </message>
    <message>
        <source>Pay the fine.</source>
        <translation>Payez l’amende.</translation>
    </message>
    <message>
        <source>Use your jail card.</source>
        <translation>Jouez votre carte Prison.</translation>
    </message>
    <message>
        <source>Build on %1.</source>
        <translation>Construisez sur %1.</translation>
    </message>
    <message>
        <source>Sell a building on %1.</source>
        <translation>Vendez un bâtiment sur %1.</translation>
    </message>
    <message>
        <source>Mortgage %1.</source>
        <translation>Hypothéquez %1.</translation>
    </message>
    <message>
        <source>Lift the mortgage on %1.</source>
        <translation>Levez l’hypothèque sur %1.</translation>
    </message>
    <message>
        <source>Offer %1 to %2, for %3.</source>
        <translation>Proposez %1 à %2, contre %3.</translation>
    </message>
    <message>
        <source>Accept the offer.</source>
        <translation>Acceptez l’offre.</translation>
    </message>
    <message>
        <source>Reject the offer.</source>
        <translation>Refusez l’offre.</translation>
    </message>
    <message>
        <source>Withdraw your offer.</source>
        <translation>Retirez votre offre.</translation>
    </message>
    <message>
        <source>Go bankrupt.</source>
        <translation>Déclarez faillite.</translation>
    </message>
</context>
<context>
    <name>HoldingsPanel</name>
    <message>
        <source>Net worth</source>
        <translation>Fortune</translation>
    </message>
    <message>
        <source>Can pay up to</source>
        <translation>Paie jusqu’à</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Maisons</translation>
    </message>
    <message>
        <source>Hotels</source>
        <translation>Hôtels</translation>
    </message>
    <message>
        <source>Jail cards</source>
        <translation>Cartes Prison</translation>
    </message>
    <message>
        <source>In jail</source>
        <translation>En prison</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>Faillite</translation>
    </message>
    <message>
        <source>No deeds</source>
        <translation>Aucun titre</translation>
    </message>
    <message>
        <source>The sums are rents. Faded deeds are missing from a group.</source>
        <translation>Les sommes sont des loyers. Les titres pâles manquent au groupe.</translation>
    </message>
</context>
<context>
    <name>HostTrust</name>
    <message>
        <source>A computer with another key answers in the host&apos;s place. It was sent nothing of yours.</source>
        <translation>Un ordinateur avec une autre clé répond à la place de l’hôte. Rien de vous ne lui a été envoyé.</translation>
    </message>
</context>
<context>
    <name>ImportFile</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Le fichier dépasse la limite de %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>C’est un dossier.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>This invitation is damaged: %1 Ask for the whole link again.</source>
        <translation>Cette invitation est abîmée&#xa0;: %1 Redemandez le lien complet.</translation>
    </message>
    <message>
        <source>An invitation begins with lan-games://.</source>
        <translation>Une invitation commence par lan-games://.</translation>
    </message>
    <message>
        <source>it ends before the host&apos;s key.</source>
        <translation>elle s’arrête avant la clé de l’hôte.</translation>
    </message>
    <message>
        <source>the host&apos;s key is cut short or changed.</source>
        <translation>la clé de l’hôte est tronquée ou modifiée.</translation>
    </message>
    <message>
        <source>it has no valid address of a host.</source>
        <translation>elle ne contient pas d’adresse d’hôte valide.</translation>
    </message>
    <message>
        <source>the part that names the table is cut short or changed.</source>
        <translation>la partie qui désigne la table est tronquée ou modifiée.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>JSON nesting is limited to %1 levels.</source>
        <translation>L’imbrication JSON est limitée à %1 niveaux.</translation>
    </message>
    <message>
        <source>Broken JSON at byte %1: %2.</source>
        <translation>JSON incorrect à l’octet %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A JSON object is needed.</source>
        <translation>Un objet JSON est attendu.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation>Force %1</translation>
    </message>
    <message>
        <source>%1 has no numbered strengths. Its bots are easy, medium or hard.</source>
        <translation>%1 n’a pas de forces numérotées. Ses bots sont de niveau facile, moyen ou difficile.</translation>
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
        <translation>environ %1 Elo</translation>
    </message>
    <message>
        <source>You have no result against these bots yet.</source>
        <translation>Vous n&apos;avez pas encore de résultat contre ces bots.</translation>
    </message>
    <message>
        <source>Up from %1, after your win.</source>
        <translation>Plus haut que %1, après votre victoire.</translation>
    </message>
    <message>
        <source>Down from %1, after your loss.</source>
        <translation>Plus bas que %1, après votre défaite.</translation>
    </message>
    <message>
        <source>A win or a draw with Hint or Undo does not count.</source>
        <translation>Une victoire ou une nulle avec Conseil ou Annuler ne compte pas.</translation>
    </message>
    <message>
        <source>It is the most even match, going by your 1 game.</source>
        <translation>C&apos;est le plus équilibré, d&apos;après votre seule partie.</translation>
    </message>
    <message numerus="yes">
        <source>It is the most even match, going by your %n games.</source>
        <translation>
            <numerusform>C&apos;est le plus équilibré, d&apos;après votre %n partie.</numerusform>
            <numerusform>C&apos;est le plus équilibré, d&apos;après vos %n parties.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Life</name>
    <message>
        <source>The Game of Life</source>
        <translation>Destins</translation>
    </message>
    <message>
        <source>Spin your way from first job to retirement, and see what it all adds up to.</source>
        <translation>Tournez la roue du premier emploi à la retraite, puis faites les comptes.</translation>
    </message>
    <message>
        <source>Choose a road</source>
        <translation>Choisir une route</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Choisir une carte</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Buy auto insurance</source>
        <translation>Assurer la voiture</translation>
    </message>
    <message>
        <source>Buy life insurance</source>
        <translation>Prendre une assurance vie</translation>
    </message>
    <message>
        <source>Buy a stock</source>
        <translation>Acheter une action</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>it needs %1 to %2 entries.</source>
        <translation>il faut de %1 à %2 entrées.</translation>
    </message>
    <message>
        <source>another entry has the same id.</source>
        <translation>une autre entrée a le même id.</translation>
    </message>
    <message>
        <source>the first square, and no other, is the career fork.</source>
        <translation>la première case, et elle seule, est la bifurcation des métiers.</translation>
    </message>
    <message>
        <source>the road ends at a retirement.</source>
        <translation>la route se termine par une retraite.</translation>
    </message>
    <message>
        <source>a fork leads to two different squares.</source>
        <translation>une bifurcation mène à deux cases différentes.</translation>
    </message>
    <message>
        <source>it is a dead end.</source>
        <translation>c’est une impasse.</translation>
    </message>
    <message>
        <source>only a fork leads to several squares.</source>
        <translation>seule une bifurcation mène à plusieurs cases.</translation>
    </message>
    <message>
        <source>it names an unknown square.</source>
        <translation>une case inconnue y est citée.</translation>
    </message>
    <message>
        <source>they must be the squares of &quot;next&quot;, in order.</source>
        <translation>ce doivent être les cases de &quot;next&quot;, dans l’ordre.</translation>
    </message>
    <message>
        <source>it needs %1 careers with a degree.</source>
        <translation>il faut %1 métiers avec diplôme.</translation>
    </message>
    <message>
        <source>it needs %1 careers without a degree.</source>
        <translation>il faut %1 métiers sans diplôme.</translation>
    </message>
    <message>
        <source>the road from here runs in a circle.</source>
        <translation>la route tourne en rond à partir d’ici.</translation>
    </message>
    <message>
        <source>its branches must end at the two retirements.</source>
        <translation>ses branches doivent finir aux deux retraites.</translation>
    </message>
    <message>
        <source>its branches must join and then lead to another fork.</source>
        <translation>ses branches doivent se rejoindre, puis mener à une autre bifurcation.</translation>
    </message>
    <message>
        <source>each branch needs a square of its own.</source>
        <translation>chaque branche doit avoir sa propre case.</translation>
    </message>
    <message>
        <source>no road leads to this square.</source>
        <translation>aucune route ne mène à cette case.</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>You have retired. Put your feet up until the others arrive.</source>
        <translation>Vous êtes à la retraite. Reposez-vous en attendant les autres.</translation>
    </message>
    <message>
        <source>You have a choice to make first.</source>
        <translation>Vous avez d’abord un choix à faire.</translation>
    </message>
    <message>
        <source>You have no such choice to make now.</source>
        <translation>Vous n’avez pas ce choix à faire maintenant.</translation>
    </message>
    <message>
        <source>That square is not a branch of this fork.</source>
        <translation>Cette case n’est pas une branche de cette bifurcation.</translation>
    </message>
    <message>
        <source>That card was not offered to you.</source>
        <translation>Cette carte ne vous a pas été proposée.</translation>
    </message>
    <message>
        <source>You cannot afford that.</source>
        <translation>Vous n’en avez pas les moyens.</translation>
    </message>
    <message>
        <source>You cannot buy anything between two spins.</source>
        <translation>Vous ne pouvez rien acheter entre deux tours de roue.</translation>
    </message>
    <message>
        <source>You have that insurance already.</source>
        <translation>Vous avez déjà cette assurance.</translation>
    </message>
    <message>
        <source>You own a stock already.</source>
        <translation>Vous avez déjà une action.</translation>
    </message>
    <message>
        <source>A stock&apos;s number is from 1 to %1.</source>
        <translation>Le numéro d’une action va de 1 à %1.</translation>
    </message>
    <message>
        <source>Another player owns that stock number.</source>
        <translation>Quelqu’un d’autre possède cette action.</translation>
    </message>
    <message>
        <source>Countryside Acres</source>
        <translation>Clos Champêtre</translation>
    </message>
    <message>
        <source>Millionaire Estates</source>
        <translation>Parc des Millionnaires</translation>
    </message>
    <message>
        <source>Choosing %1 over %2 adds an estimated %3 to the chance of winning.</source>
        <translation>Choisir %1 plutôt que %2 ajoute environ %3 aux chances de gagner.</translation>
    </message>
    <message>
        <source>After tax, a salary of %1 brings an estimated %3 more than one of %2.</source>
        <translation>Après impôts, un salaire de %1 rapporte environ %3 de plus qu’un de %2.</translation>
    </message>
    <message>
        <source>Choosing %1 over %2 is worth an estimated %3 more in the end.</source>
        <translation>Choisir %1 plutôt que %2 vaut environ %3 de plus à la fin.</translation>
    </message>
    <message>
        <source>Keeping the cash is worth an estimated %1 more than a stock now.</source>
        <translation>Garder l’argent vaut environ %1 de plus qu’une action maintenant.</translation>
    </message>
    <message>
        <source>Keeping the cash is worth an estimated %1 more than this insurance now.</source>
        <translation>Garder l’argent vaut environ %1 de plus que cette assurance maintenant.</translation>
    </message>
</context>
<context>
    <name>LifeCards</name>
    <message>
        <source>Bonus of %1 each payday</source>
        <translation>Prime de %1 à chaque paie</translation>
    </message>
    <message>
        <source>Each payday
Tax %1</source>
        <translation>À chaque paie
Impôt %1</translation>
    </message>
    <message>
        <source>Costs %1
Worth %2</source>
        <translation>Prix %1
Valeur %2</translation>
    </message>
    <message>
        <source>%1
from each</source>
        <translation>%1
de chacun</translation>
    </message>
    <message>
        <source>%1
to each</source>
        <translation>%1
à chacun</translation>
    </message>
    <message>
        <source>Pays when passed</source>
        <translation>Payé au passage</translation>
    </message>
    <message>
        <source>Tax by salary</source>
        <translation>Selon le salaire</translation>
    </message>
    <message>
        <source>Insured!</source>
        <translation>C’est assuré&#xa0;!</translation>
    </message>
    <message>
        <source>%1
if uninsured</source>
        <translation>%1
sans assurance</translation>
    </message>
    <message>
        <source>Spin again</source>
        <translation>Rejouez</translation>
    </message>
    <message>
        <source>A Life tile</source>
        <translation>Un jeton Destin</translation>
    </message>
    <message>
        <source>Life tiles: up to %1</source>
        <translation>Jetons&#xa0;: jusqu’à %1</translation>
    </message>
    <message>
        <source>%1
if richest</source>
        <translation>%1
au plus riche</translation>
    </message>
    <message>
        <source>A Life tile at once</source>
        <translation>Un jeton Destin tout de suite</translation>
    </message>
    <message numerus="yes">
        <source>%n Life tiles at once</source>
        <translation>
            <numerusform>%n jeton Destin tout de suite</numerusform>
            <numerusform>%n jetons Destin tout de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in rent each payday</source>
        <translation>%1 de loyer à chaque paie</translation>
    </message>
    <message>
        <source>%1 whenever you spin a %2</source>
        <translation>%1 quand vous faites %2</translation>
    </message>
    <message>
        <source>%1 for each new child</source>
        <translation>%1 par nouvel enfant</translation>
    </message>
    <message>
        <source>%1 whenever any car is damaged</source>
        <translation>%1 par voiture accidentée</translation>
    </message>
    <message>
        <source>%1 whenever anybody is hurt</source>
        <translation>%1 quand quelqu’un se blesse</translation>
    </message>
    <message>
        <source>A cash lead of %1 wins</source>
        <translation>%1 d’avance gagne</translation>
    </message>
</context>
<context>
    <name>LifeLog</name>
    <message>
        <source>%1 spun %2.</source>
        <translation>%1 fait %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 chose: %2.</source>
        <translation>%1 choisit&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 took up a career: %2.</source>
        <translation>%1 choisit un métier&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has a salary of %2.</source>
        <translation>%1 a un salaire de %2.</translation>
    </message>
    <message>
        <source>%1 bought a home for %2: %3.</source>
        <translation>%1 achète un logement pour %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 found no house to buy.</source>
        <translation>%1 ne trouve pas de maison à acheter.</translation>
    </message>
    <message>
        <source>Payday: %1 earned %2.</source>
        <translation>Jour de paie&#xa0;: %1 touche %2.</translation>
    </message>
    <message>
        <source>%1 paid off a loan of %2.</source>
        <translation>%1 rembourse un prêt de %2.</translation>
    </message>
    <message>
        <source>%1 paid %2 in tax.</source>
        <translation>%1 paie %2 d’impôts.</translation>
    </message>
    <message>
        <source>%1 paid %2.</source>
        <translation>%1 paie %2.</translation>
    </message>
    <message>
        <source>%1 is the richest in Millionaire Estates and won %2.</source>
        <translation>%1 a la plus grosse fortune du Parc des Millionnaires et gagne %2.</translation>
    </message>
    <message>
        <source>%1 received %2.</source>
        <translation>%1 reçoit %2.</translation>
    </message>
    <message>
        <source>%1 paid %2 to %3.</source>
        <translation>%1 paie %2 à %3.</translation>
    </message>
    <message>
        <source>%1 got married, with %2 in gifts.</source>
        <translation>%1 se marie et reçoit %2 de cadeaux.</translation>
    </message>
    <message>
        <source>%1 is happily married already.</source>
        <translation>%1 file déjà le parfait amour.</translation>
    </message>
    <message>
        <source>%1 welcomed twins, with %2 in gifts.</source>
        <translation>%1 accueille des jumeaux et reçoit %2 de cadeaux.</translation>
    </message>
    <message>
        <source>%1 welcomed a child, with %2 in gifts.</source>
        <translation>%1 accueille un enfant et reçoit %2 de cadeaux.</translation>
    </message>
    <message>
        <source>%1 bought auto insurance for %2.</source>
        <translation>%1 assure sa voiture pour %2.</translation>
    </message>
    <message>
        <source>%1 bought life insurance for %2.</source>
        <translation>%1 prend une assurance vie pour %2.</translation>
    </message>
    <message>
        <source>Insurance saved %1 %2.</source>
        <translation>Grâce à l’assurance, %1 économise %2.</translation>
    </message>
    <message>
        <source>%1 bought stock number %2 for %3.</source>
        <translation>%1 achète l’action n°&#xa0;%2 pour %3.</translation>
    </message>
    <message>
        <source>Stock number %1 paid %2 to %3.</source>
        <translation>L’action n°&#xa0;%1 rapporte %2 à %3.</translation>
    </message>
    <message>
        <source>%1 spins again.</source>
        <translation>%1 relance la roue.</translation>
    </message>
    <message>
        <source>%1 drew a life tile.</source>
        <translation>%1 pioche un jeton Destin.</translation>
    </message>
    <message>
        <source>%1 retired to Countryside Acres and drew a life tile.</source>
        <translation>%1 prend sa retraite au Clos Champêtre et pioche un jeton Destin.</translation>
    </message>
    <message numerus="yes">
        <source>%1 retired to Countryside Acres and drew %n life tiles.</source>
        <translation>
            <numerusform>%1 prend sa retraite au Clos Champêtre et pioche %n jeton Destin.</numerusform>
            <numerusform>%1 prend sa retraite au Clos Champêtre et pioche %n jetons Destin.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 retired to Millionaire Estates with %2.</source>
        <translation>%1 prend sa retraite au Parc des Millionnaires avec %2.</translation>
    </message>
    <message>
        <source>%1 collected %2 in rent.</source>
        <translation>%1 touche %2 de loyer.</translation>
    </message>
    <message>
        <source>%1 earned a perk of %2.</source>
        <translation>%1 gagne un extra de %2.</translation>
    </message>
</context>
<context>
    <name>LifeLook</name>
    <message>
        <source>Fortune</source>
        <translation>Fortune</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Officiel</translation>
    </message>
    <message>
        <source>Everyone retires, and the largest fortune wins.</source>
        <translation>Tous prennent leur retraite&#xa0;; la plus grosse fortune gagne.</translation>
    </message>
    <message>
        <source>Winner takes all</source>
        <translation>Tout ou rien</translation>
    </message>
    <message>
        <source>Silver spoon</source>
        <translation>Cuillère d’argent</translation>
    </message>
    <message>
        <source>Start with $100,000, and choose from more cards.</source>
        <translation>Partez avec 100&#xa0;000&#xa0;$ et plus de cartes au choix.</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Qui gagne</translation>
    </message>
    <message>
        <source>The largest fortune</source>
        <translation>La plus grosse fortune</translation>
    </message>
    <message>
        <source>Starting cash</source>
        <translation>Argent de départ</translation>
    </message>
    <message>
        <source>College loan</source>
        <translation>Prêt étudiant</translation>
    </message>
    <message>
        <source>Careers to choose from</source>
        <translation>Métiers au choix</translation>
    </message>
    <message>
        <source>Salaries to choose from</source>
        <translation>Salaires au choix</translation>
    </message>
    <message>
        <source>Houses to choose from</source>
        <translation>Maisons au choix</translation>
    </message>
    <message>
        <source>Price of a stock</source>
        <translation>Prix d’une action</translation>
    </message>
    <message>
        <source>Bonus for each child</source>
        <translation>Prime par enfant</translation>
    </message>
    <message>
        <source>Take a road or a card</source>
        <translation>Prendre une route ou une carte</translation>
    </message>
    <message>
        <source>Insure your car, or your life</source>
        <translation>Assurer votre voiture ou votre vie</translation>
    </message>
    <message>
        <source>Buy a stock: then type its number, 0 for 10</source>
        <translation>Acheter une action&#xa0;: puis son numéro, 0 pour 10</translation>
    </message>
    <message>
        <source>See the whole road, and return</source>
        <translation>Voir toute la route, et revenir</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomer</translation>
    </message>
    <message>
        <source>Shift and an arrow</source>
        <translation>Maj et une flèche</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Regarder autour</translation>
    </message>
    <message>
        <source>Hide the final count</source>
        <translation>Masquer le décompte final</translation>
    </message>
    <message>
        <source>In Millionaire Estates, a cash lead of %1 wins outright.</source>
        <translation>Au Parc des Millionnaires, %1 d’avance en liquide donne la victoire.</translation>
    </message>
    <message>
        <source>A millionaire far ahead</source>
        <translation>Un millionnaire loin devant</translation>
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
        <translation>Encore en route</translation>
    </message>
    <message>
        <source>Cash %1 · House %2 · Children %3</source>
        <translation>Argent %1 · Maison %2 · Enfants %3</translation>
    </message>
    <message>
        <source>No Life tiles</source>
        <translation>Aucun jeton Destin</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>The final count</source>
        <translation>Le bilan final</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Abandon</translation>
    </message>
</context>
<context>
    <name>LifeSignpost</name>
    <message>
        <source>%1 if richest here</source>
        <translation>%1 au plus riche</translation>
    </message>
    <message>
        <source>Sure Life tiles: %1</source>
        <translation>Jetons garantis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pay bonus up to %1</source>
        <translation>Prime jusqu’à %1</translation>
    </message>
    <message>
        <source>Children, %1 each</source>
        <translation>Enfants, %1 chacun</translation>
    </message>
    <message>
        <source>Paydays: %1</source>
        <translation>Jours de paie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Life tiles: up to %1</source>
        <translation>Jetons&#xa0;: jusqu’à %1</translation>
    </message>
    <message>
        <source>Windfalls up to %1</source>
        <translation>Gains jusqu’à %1</translation>
    </message>
    <message>
        <source>A loan of %1 to repay</source>
        <translation>Prêt de %1 à rendre</translation>
    </message>
    <message>
        <source>No prize for the others</source>
        <translation>Rien pour les autres</translation>
    </message>
    <message>
        <source>No payday on the way</source>
        <translation>Pas de paie en route</translation>
    </message>
    <message>
        <source>Fewer paydays</source>
        <translation>Moins de paies</translation>
    </message>
    <message>
        <source>Tax may be due</source>
        <translation>Impôt possible</translation>
    </message>
    <message>
        <source>Bills up to %1</source>
        <translation>Frais jusqu’à %1</translation>
    </message>
    <message>
        <source>A cash lead of %1 wins</source>
        <translation>%1 d’avance gagne</translation>
    </message>
    <message>
        <source>Your total always counts</source>
        <translation>Votre total compte toujours</translation>
    </message>
    <message>
        <source>Total 0 unless richest here</source>
        <translation>Total 0 sauf le plus riche</translation>
    </message>
    <message>
        <source>No Life tiles</source>
        <translation>Aucun jeton Destin</translation>
    </message>
    <message>
        <source>A cash lead does not win</source>
        <translation>L’avance seule ne gagne pas</translation>
    </message>
</context>
<context>
    <name>LifeTexts</name>
    <message>
        <source>Freshers&apos; week</source>
        <translation>La rentrée</translation>
    </message>
    <message>
        <source>You join eleven clubs and make one friend for life.</source>
        <translation>Vous entrez dans onze clubs et trouvez un ami pour la vie.</translation>
    </message>
    <message>
        <source>Textbooks</source>
        <translation>Manuels</translation>
    </message>
    <message>
        <source>The new edition has moved one comma, so you need it.</source>
        <translation>La nouvelle édition déplace une virgule&#xa0;: il vous la faut.</translation>
    </message>
    <message>
        <source>Scholarship</source>
        <translation>Bourse</translation>
    </message>
    <message>
        <source>Your essay on putting things off wins a prize, just in time.</source>
        <translation>Votre essai sur la procrastination est primé, de justesse.</translation>
    </message>
    <message>
        <source>All-nighter</source>
        <translation>Nuit blanche</translation>
    </message>
    <message>
        <source>Four coffees in, you can hear colours.</source>
        <translation>Au quatrième café, vous entendez les couleurs.</translation>
    </message>
    <message>
        <source>Laundry day</source>
        <translation>Lessive</translation>
    </message>
    <message>
        <source>One red sock gives you a whole new wardrobe to replace.</source>
        <translation>Une chaussette rouge, et toute la garde-robe est à refaire.</translation>
    </message>
    <message>
        <source>Summer job</source>
        <translation>Job d’été</translation>
    </message>
    <message>
        <source>You sell ice cream and eat only some of the profits.</source>
        <translation>Vous vendez des glaces sans manger tous les bénéfices.</translation>
    </message>
    <message>
        <source>Term abroad</source>
        <translation>Séjour d’études</translation>
    </message>
    <message>
        <source>You come home with an accent that lasts a fortnight.</source>
        <translation>Vous rentrez avec un accent qui tient quinze jours.</translation>
    </message>
    <message>
        <source>Tutoring</source>
        <translation>Cours du soir</translation>
    </message>
    <message>
        <source>You explain fractions so well that you finally get them too.</source>
        <translation>À force d’expliquer les fractions, vous les comprenez enfin.</translation>
    </message>
    <message>
        <source>Graduation</source>
        <translation>Diplôme</translation>
    </message>
    <message>
        <source>You throw your cap in the air and a career comes down.</source>
        <translation>Vous lancez votre toque en l’air&#xa0;: il retombe un métier.</translation>
    </message>
    <message>
        <source>Student loan</source>
        <translation>Prêt étudiant</translation>
    </message>
    <message>
        <source>The bank congratulates you warmly and encloses a bill.</source>
        <translation>La banque vous félicite chaudement, facture jointe.</translation>
    </message>
    <message>
        <source>Proud aunt</source>
        <translation>Tante fière</translation>
    </message>
    <message>
        <source>She always knew you had it in you, and so does her envelope.</source>
        <translation>Elle a toujours cru en vous, et son enveloppe aussi.</translation>
    </message>
    <message>
        <source>First job</source>
        <translation>Premier emploi</translation>
    </message>
    <message>
        <source>They ask for five years of experience and settle for a smile.</source>
        <translation>On exige cinq ans d’expérience&#xa0;; un sourire fera l’affaire.</translation>
    </message>
    <message>
        <source>Smart shoes</source>
        <translation>Beaux souliers</translation>
    </message>
    <message>
        <source>They squeak, but they squeak professionally.</source>
        <translation>Ils couinent, mais avec professionnalisme.</translation>
    </message>
    <message>
        <source>Payday</source>
        <translation>Jour de paie</translation>
    </message>
    <message>
        <source>Your first pay slip goes straight onto the fridge.</source>
        <translation>Votre première fiche de paie trône sur le frigo.</translation>
    </message>
    <message>
        <source>Good idea</source>
        <translation>Bonne idée</translation>
    </message>
    <message>
        <source>You turn it off and on again, and are hailed as a genius.</source>
        <translation>Vous éteignez, vous rallumez&#xa0;: on crie au génie.</translation>
    </message>
    <message>
        <source>Early bus</source>
        <translation>Bus matinal</translation>
    </message>
    <message>
        <source>For once the bus is early and so are you.</source>
        <translation>Pour une fois, le bus est en avance, et vous aussi.</translation>
    </message>
    <message>
        <source>First flat</source>
        <translation>Premier studio</translation>
    </message>
    <message>
        <source>The advert said cosy, and you can reach all of it from bed.</source>
        <translation>L’annonce disait «&#xa0;douillet&#xa0;»&#xa0;: tout est à portée de lit.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Heures sup</translation>
    </message>
    <message>
        <source>You stay late, and somebody actually notices.</source>
        <translation>Vous restez tard, et quelqu’un s’en aperçoit.</translation>
    </message>
    <message>
        <source>It turns out that they do this regularly.</source>
        <translation>Il paraît que cela revient tous les mois.</translation>
    </message>
    <message>
        <source>Office cake</source>
        <translation>Pot au bureau</translation>
    </message>
    <message>
        <source>You learn that everyone you work with has a birthday.</source>
        <translation>Vous découvrez que chaque collègue a un anniversaire.</translation>
    </message>
    <message>
        <source>Old coat</source>
        <translation>Vieux manteau</translation>
    </message>
    <message>
        <source>Last winter&apos;s coat has been saving up for you.</source>
        <translation>Le manteau de l’hiver dernier a économisé pour vous.</translation>
    </message>
    <message>
        <source>Flat-pack</source>
        <translation>Meuble en kit</translation>
    </message>
    <message>
        <source>The wardrobe is finished, and so is a small spare shelf.</source>
        <translation>L’armoire est montée, et une petite étagère en prime.</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>Créneau</translation>
    </message>
    <message>
        <source>The bollard came out of nowhere, where it has stood for years.</source>
        <translation>Le poteau a surgi de nulle part, où il était depuis des années.</translation>
    </message>
    <message>
        <source>Your account enjoys a brief moment of glory.</source>
        <translation>Votre compte connaît un bref instant de gloire.</translation>
    </message>
    <message>
        <source>Stray dog</source>
        <translation>Chien perdu</translation>
    </message>
    <message>
        <source>You agree to keep him for one night, and he agrees to nothing.</source>
        <translation>Vous promettez de le garder une nuit. Lui ne promet rien.</translation>
    </message>
    <message>
        <source>Quiz night</source>
        <translation>Soirée quiz</translation>
    </message>
    <message>
        <source>You alone know the capital of Burkina Faso, and all pay up.</source>
        <translation>La capitale du Burkina Faso&#xa0;? Vous la savez, les autres paient.</translation>
    </message>
    <message>
        <source>Love at last</source>
        <translation>Enfin l’amour</translation>
    </message>
    <message>
        <source>You both reach for the last pastry and decide to share.</source>
        <translation>Deux mains sur le dernier croissant&#xa0;: vous le partagez.</translation>
    </message>
    <message>
        <source>The ring</source>
        <translation>La bague</translation>
    </message>
    <message>
        <source>You hide it so well that you have to buy another.</source>
        <translation>Vous la cachez si bien qu’il faut en racheter une.</translation>
    </message>
    <message>
        <source>Wedding day</source>
        <translation>Mariage</translation>
    </message>
    <message>
        <source>Everybody cries, even the caterer.</source>
        <translation>Tout le monde pleure, même le traiteur.</translation>
    </message>
    <message>
        <source>Honeymoon</source>
        <translation>Lune de miel</translation>
    </message>
    <message>
        <source>It rains all week and neither of you notices.</source>
        <translation>Il pleut toute la semaine, et vous n’en remarquez rien.</translation>
    </message>
    <message>
        <source>Dance class</source>
        <translation>Cours de danse</translation>
    </message>
    <message>
        <source>The tango takes two, and the plaster takes six weeks.</source>
        <translation>Le tango se danse à deux, le plâtre se garde six semaines.</translation>
    </message>
    <message>
        <source>Two can live as cheaply as one, for half as long.</source>
        <translation>Quand il y en a pour un, il y en a pour deux, moins longtemps.</translation>
    </message>
    <message>
        <source>Tax return</source>
        <translation>Impôts</translation>
    </message>
    <message>
        <source>You find every receipt on the day after you file.</source>
        <translation>Vous retrouvez tous les reçus le lendemain de la déclaration.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Promotion</translation>
    </message>
    <message>
        <source>Your title gains a word and your chair gains arms.</source>
        <translation>Votre titre gagne un mot, et votre siège des accoudoirs.</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>Grêle</translation>
    </message>
    <message>
        <source>Your car now has the dimples of a golf ball.</source>
        <translation>Votre voiture a désormais tout d’une balle de golf.</translation>
    </message>
    <message>
        <source>Dinner party</source>
        <translation>Grand dîner</translation>
    </message>
    <message>
        <source>The soufflé sinks, so you take everyone out.</source>
        <translation>Le soufflé retombe&#xa0;: vous invitez tout le monde au restaurant.</translation>
    </message>
    <message>
        <source>You check the balance twice, just for the pleasure.</source>
        <translation>Vous consultez votre solde deux fois, pour le plaisir.</translation>
    </message>
    <message>
        <source>House hunt</source>
        <translation>Achat maison</translation>
    </message>
    <message>
        <source>You swore to be sensible, and then you saw the window seat.</source>
        <translation>Vous juriez de rester raisonnable, puis vous avez vu le balcon.</translation>
    </message>
    <message>
        <source>Leaky roof</source>
        <translation>Fuite au toit</translation>
    </message>
    <message>
        <source>The house comes with an indoor water feature.</source>
        <translation>La maison est livrée avec fontaine d’intérieur.</translation>
    </message>
    <message>
        <source>A baby</source>
        <translation>Un bébé</translation>
    </message>
    <message>
        <source>Somebody very small is now in charge.</source>
        <translation>Quelqu’un de tout petit commande désormais.</translation>
    </message>
    <message>
        <source>The pram</source>
        <translation>La poussette</translation>
    </message>
    <message>
        <source>It has better suspension than your car.</source>
        <translation>Elle est mieux suspendue que votre voiture.</translation>
    </message>
    <message>
        <source>First word</source>
        <translation>Premier mot</translation>
    </message>
    <message>
        <source>It is the dog&apos;s name, but you are thrilled anyway.</source>
        <translation>C’est le nom du chien, mais vous fondez quand même.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Jumeaux</translation>
    </message>
    <message>
        <source>The second one is just as much of a surprise to the first.</source>
        <translation>Le second est aussi une belle surprise pour le premier.</translation>
    </message>
    <message>
        <source>You wave at your wages as they pass through.</source>
        <translation>Vous saluez votre salaire au passage.</translation>
    </message>
    <message>
        <source>Recorder</source>
        <translation>Flûte à bec</translation>
    </message>
    <message>
        <source>Lessons are cheap, but soundproofing is not.</source>
        <translation>Les cours ne coûtent pas cher. L’insonorisation, si.</translation>
    </message>
    <message>
        <source>You had only just found out where the socks go.</source>
        <translation>Vous veniez juste de trouver où ranger les chaussettes.</translation>
    </message>
    <message>
        <source>Toy brick</source>
        <translation>Petite brique</translation>
    </message>
    <message>
        <source>You find the missing piece barefoot, at the top of the stairs.</source>
        <translation>Vous retrouvez la pièce manquante pieds nus, dans l’escalier.</translation>
    </message>
    <message>
        <source>School play</source>
        <translation>Fête de l’école</translation>
    </message>
    <message>
        <source>Yours is the finest second sheep the stage has ever seen.</source>
        <translation>Votre enfant est le meilleur deuxième mouton jamais vu.</translation>
    </message>
    <message>
        <source>Adoption day</source>
        <translation>Adoption</translation>
    </message>
    <message>
        <source>There was a place at the table all along.</source>
        <translation>Sa place à table l’attendait depuis toujours.</translation>
    </message>
    <message>
        <source>Tooth fairy</source>
        <translation>Petite souris</translation>
    </message>
    <message>
        <source>Her rates have gone up since your day.</source>
        <translation>Ses tarifs ont bien augmenté depuis votre époque.</translation>
    </message>
    <message>
        <source>Travel diary</source>
        <translation>Carnet de route</translation>
    </message>
    <message>
        <source>Your account of a missed train becomes a bestseller.</source>
        <translation>Votre récit d’un train raté devient un best-seller.</translation>
    </message>
    <message>
        <source>Lost luggage</source>
        <translation>Bagage perdu</translation>
    </message>
    <message>
        <source>Your suitcase is having a lovely time in Lima.</source>
        <translation>Votre valise passe un excellent séjour à Lima.</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Aurore boréale</translation>
    </message>
    <message>
        <source>You forget to take a photograph and remember it for ever.</source>
        <translation>Vous oubliez la photo et vous en souvenez pour toujours.</translation>
    </message>
    <message>
        <source>Film extra</source>
        <translation>Figuration</translation>
    </message>
    <message>
        <source>You cross a street so well that they give you a line.</source>
        <translation>Vous traversez si bien la rue qu’on vous offre une réplique.</translation>
    </message>
    <message>
        <source>You work from a hammock, with the camera off.</source>
        <translation>Vous travaillez dans un hamac, caméra éteinte.</translation>
    </message>
    <message>
        <source>Mountain goat</source>
        <translation>Bouquetin</translation>
    </message>
    <message>
        <source>The goat is fine, and would like to hit the car again.</source>
        <translation>Il va bien, et emboutirait volontiers la voiture à nouveau.</translation>
    </message>
    <message>
        <source>Shipwreck</source>
        <translation>Épave</translation>
    </message>
    <message>
        <source>You dive for your sunglasses and come up with doubloons.</source>
        <translation>Vous plongez pour vos lunettes et remontez des doublons.</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Vent arrière</translation>
    </message>
    <message>
        <source>You take a wrong turn and it is the right one.</source>
        <translation>Vous vous trompez de route, et c’est la bonne.</translation>
    </message>
    <message>
        <source>Desert stars</source>
        <translation>Nuit au désert</translation>
    </message>
    <message>
        <source>You run out of things to say, most agreeably.</source>
        <translation>Les mots vous manquent, et c’est très bien ainsi.</translation>
    </message>
    <message>
        <source>Slide show</source>
        <translation>Diaporama</translation>
    </message>
    <message>
        <source>Your friends chip in for the short version.</source>
        <translation>Vos amis se cotisent pour la version courte.</translation>
    </message>
    <message>
        <source>Secret recipe</source>
        <translation>Recette secrète</translation>
    </message>
    <message>
        <source>A stranger&apos;s grandmother tells you what the soup was missing.</source>
        <translation>Une grand-mère inconnue vous dit ce qui manquait à la soupe.</translation>
    </message>
    <message>
        <source>New kitchen</source>
        <translation>Cuisine neuve</translation>
    </message>
    <message>
        <source>You only went in to look at a tap.</source>
        <translation>Vous veniez juste regarder un robinet.</translation>
    </message>
    <message>
        <source>The boiler hears of it and starts to cough.</source>
        <translation>La chaudière l’apprend et se met à tousser.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>You finish just ahead of a man dressed as a teapot.</source>
        <translation>Vous finissez juste devant un homme déguisé en théière.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>L’échelle</translation>
    </message>
    <message>
        <source>You did say that nobody needed to hold it.</source>
        <translation>Vous aviez bien dit qu’il était inutile de la tenir.</translation>
    </message>
    <message>
        <source>Attic find</source>
        <translation>Au grenier</translation>
    </message>
    <message>
        <source>The ugly vase is a famous ugly vase.</source>
        <translation>L’horrible vase est un horrible vase célèbre.</translation>
    </message>
    <message>
        <source>Just when you had given the cot away.</source>
        <translation>Vous veniez justement de donner le berceau.</translation>
    </message>
    <message>
        <source>Driving lesson</source>
        <translation>Auto-école</translation>
    </message>
    <message>
        <source>Your niece masters the accelerator first.</source>
        <translation>Votre nièce maîtrise d’abord l’accélérateur.</translation>
    </message>
    <message>
        <source>You now earn enough to have opinions about mattresses.</source>
        <translation>Vous gagnez assez pour avoir un avis sur les matelas.</translation>
    </message>
    <message>
        <source>The form has been simplified to forty pages.</source>
        <translation>Le formulaire a été simplifié&#xa0;: plus que quarante pages.</translation>
    </message>
    <message>
        <source>Big birthday</source>
        <translation>Anniversaire</translation>
    </message>
    <message>
        <source>You said no presents, and luckily nobody listened.</source>
        <translation>«&#xa0;Pas de cadeaux&#xa0;», disiez-vous. Par chance, nul n’a écouté.</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Second souffle</translation>
    </message>
    <message>
        <source>You find your glasses on your head and feel unstoppable.</source>
        <translation>Vos lunettes étaient sur votre tête&#xa0;: plus rien ne vous arrête.</translation>
    </message>
    <message>
        <source>Street party</source>
        <translation>Fête des voisins</translation>
    </message>
    <message>
        <source>You offer to bring a few things, and are taken at your word.</source>
        <translation>Vous offrez d’apporter deux ou trois choses&#xa0;; on vous prend au mot.</translation>
    </message>
    <message>
        <source>Prize marrow</source>
        <translation>Courge primée</translation>
    </message>
    <message>
        <source>It needs its own seat on the way to the show.</source>
        <translation>Il lui faut son propre siège pour aller au concours.</translation>
    </message>
    <message>
        <source>You put a little aside and remember where.</source>
        <translation>Vous mettez un peu de côté, et vous savez encore où.</translation>
    </message>
    <message>
        <source>Volunteer</source>
        <translation>Bénévolat</translation>
    </message>
    <message>
        <source>You came to help for an hour and now have the keys.</source>
        <translation>Vous veniez aider une heure, et vous voilà avec les clés.</translation>
    </message>
    <message>
        <source>Long service</source>
        <translation>Ancienneté</translation>
    </message>
    <message>
        <source>You get a clock for never having watched one.</source>
        <translation>On vous offre une horloge pour ne l’avoir jamais regardée.</translation>
    </message>
    <message>
        <source>Mentor</source>
        <translation>Mentor</translation>
    </message>
    <message>
        <source>Your apprentice outshines you, and you could not be prouder.</source>
        <translation>Votre élève vous dépasse, et c’est votre plus grande fierté.</translation>
    </message>
    <message>
        <source>Allotment</source>
        <translation>Potager</translation>
    </message>
    <message>
        <source>Each tomato works out at about the price of a hat.</source>
        <translation>Chaque tomate revient à peu près au prix d’un chapeau.</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>Épargne</translation>
    </message>
    <message>
        <source>Compound interest is dull right up until it is not.</source>
        <translation>Les intérêts composés, c’est ennuyeux, jusqu’au jour où…</translation>
    </message>
    <message>
        <source>It arrives on the dot, as it always has.</source>
        <translation>Elle arrive pile à l’heure, comme toujours.</translation>
    </message>
    <message>
        <source>Short meeting</source>
        <translation>Réunion éclair</translation>
    </message>
    <message>
        <source>It ends early, and people speak of it for years.</source>
        <translation>Elle finit en avance&#xa0;; on en parlera pendant des années.</translation>
    </message>
    <message>
        <source>You are on first-name terms with the helpline.</source>
        <translation>Au service d’assistance, tout le monde vous tutoie.</translation>
    </message>
    <message>
        <source>Desk tidy</source>
        <translation>Rangement</translation>
    </message>
    <message>
        <source>Under the last layer lie eleven years of expense claims.</source>
        <translation>Sous la dernière pile dorment onze ans de notes de frais.</translation>
    </message>
    <message>
        <source>Choir</source>
        <translation>Chorale</translation>
    </message>
    <message>
        <source>You cannot hold a tune, so forty people hold it with you.</source>
        <translation>Vous chantez faux, mais quarante voix vous soutiennent.</translation>
    </message>
    <message>
        <source>Garage firm</source>
        <translation>Start-up</translation>
    </message>
    <message>
        <source>You start a company, and the car sleeps outside.</source>
        <translation>Vous lancez votre affaire au garage&#xa0;; la voiture dort dehors.</translation>
    </message>
    <message>
        <source>Big order</source>
        <translation>Gros contrat</translation>
    </message>
    <message>
        <source>The world did want a heated butter knife after all.</source>
        <translation>Le monde attendait bel et bien un couteau à beurre chauffant.</translation>
    </message>
    <message>
        <source>Investor</source>
        <translation>Investisseur</translation>
    </message>
    <message>
        <source>You get stuck in a lift with exactly the right person.</source>
        <translation>L’ascenseur se bloque, avec pile la bonne personne dedans.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rappel produit</translation>
    </message>
    <message>
        <source>The self-folding deckchair does not wait to be asked.</source>
        <translation>Le transat autopliant n’attend pas qu’on le lui demande.</translation>
    </message>
    <message>
        <source>Patent</source>
        <translation>Brevet</translation>
    </message>
    <message>
        <source>Your teapot pours without dripping, and nations rejoice.</source>
        <translation>Votre théière verse sans goutter&#xa0;: les nations exultent.</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Your friends buy in before they know what you make.</source>
        <translation>Vos amis investissent sans savoir ce que vous fabriquez.</translation>
    </message>
    <message>
        <source>Burnout</source>
        <translation>Surmenage</translation>
    </message>
    <message>
        <source>The doctor prescribes a month of looking at ducks.</source>
        <translation>Le médecin prescrit un mois à regarder les canards.</translation>
    </message>
    <message>
        <source>Buyout</source>
        <translation>Rachat</translation>
    </message>
    <message>
        <source>A giant firm pays you handsomely to go and sit down.</source>
        <translation>Un géant vous paie grassement pour aller vous asseoir.</translation>
    </message>
    <message>
        <source>Keynote</source>
        <translation>Conférence</translation>
    </message>
    <message>
        <source>You tell a full hall that it was all part of the plan.</source>
        <translation>Vous assurez à une salle comble que tout était prévu.</translation>
    </message>
    <message>
        <source>Reunion</source>
        <translation>Retrouvailles</translation>
    </message>
    <message>
        <source>Everyone else has aged, poor things.</source>
        <translation>Tous les autres ont vieilli, les pauvres.</translation>
    </message>
    <message>
        <source>Dream car</source>
        <translation>Auto de rêve</translation>
    </message>
    <message>
        <source>It does nought to hedge in four seconds.</source>
        <translation>Elle passe de zéro à la haie en quatre secondes.</translation>
    </message>
    <message>
        <source>You have started to call the new manager &quot;dear&quot;.</source>
        <translation>Vous appelez maintenant le nouveau chef «&#xa0;mon petit&#xa0;».</translation>
    </message>
    <message>
        <source>Memoirs</source>
        <translation>Mémoires</translation>
    </message>
    <message>
        <source>Your relatives buy every copy, just to be safe.</source>
        <translation>Votre famille achète tous les exemplaires, par prudence.</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Skateboard</translation>
    </message>
    <message>
        <source>You were only showing the youngsters how it is done.</source>
        <translation>Vous vouliez juste montrer aux jeunes comment on fait.</translation>
    </message>
    <message>
        <source>Anniversary</source>
        <translation>Noces d’or</translation>
    </message>
    <message>
        <source>You hire the same band, and they have not improved.</source>
        <translation>Vous reprenez le même orchestre. Il n’a pas progressé.</translation>
    </message>
    <message>
        <source>Plant an oak</source>
        <translation>Jeune chêne</translation>
    </message>
    <message>
        <source>Somebody you will never meet is going to love the shade.</source>
        <translation>Quelqu’un que vous ne verrez jamais adorera son ombre.</translation>
    </message>
    <message>
        <source>Cruise</source>
        <translation>Croisière</translation>
    </message>
    <message>
        <source>You go round the world and mostly remember the buffet.</source>
        <translation>De votre tour du monde, vous retenez surtout le buffet.</translation>
    </message>
    <message>
        <source>Last payday</source>
        <translation>Dernière paie</translation>
    </message>
    <message>
        <source>You hand in your badge and keep the good stapler.</source>
        <translation>Vous rendez votre badge et gardez la bonne agrafeuse.</translation>
    </message>
    <message>
        <source>Last tax</source>
        <translation>Dernier impôt</translation>
    </message>
    <message>
        <source>The tax office sends a card to say that it will miss you.</source>
        <translation>Le fisc vous écrit que vous allez lui manquer.</translation>
    </message>
    <message>
        <source>Pension</source>
        <translation>Pension</translation>
    </message>
    <message>
        <source>A scheme you forgot has not forgotten you.</source>
        <translation>Une caisse que vous aviez oubliée se souvient de vous.</translation>
    </message>
    <message>
        <source>Yard sale</source>
        <translation>Vide-grenier</translation>
    </message>
    <message>
        <source>Your clutter sets off to become somebody else&apos;s.</source>
        <translation>Votre bric-à-brac part encombrer quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>Six hens</source>
        <translation>Six poules</translation>
    </message>
    <message>
        <source>You name them all, so that settles that.</source>
        <translation>Vous leur donnez un prénom&#xa0;: les voilà tranquilles.</translation>
    </message>
    <message>
        <source>Honey stall</source>
        <translation>Stand de miel</translation>
    </message>
    <message>
        <source>The bees do the work and you do the chatting.</source>
        <translation>Les abeilles font le travail, et vous la conversation.</translation>
    </message>
    <message>
        <source>Countryside Acres</source>
        <translation>Clos Champêtre</translation>
    </message>
    <message>
        <source>The kettle is on, the porch faces west, and nothing is due.</source>
        <translation>Le thé infuse, la terrasse est plein ouest, et rien ne presse.</translation>
    </message>
    <message>
        <source>Gate pass</source>
        <translation>Laissez-passer</translation>
    </message>
    <message>
        <source>Even the gravel here has been to a good school.</source>
        <translation>Ici, même le gravier sort d’une grande école.</translation>
    </message>
    <message>
        <source>Croquet bet</source>
        <translation>Pari au croquet</translation>
    </message>
    <message>
        <source>You turn out to be ruthless with a mallet.</source>
        <translation>Maillet en main, vous vous révélez impitoyable.</translation>
    </message>
    <message>
        <source>Monogram</source>
        <translation>Monogramme</translation>
    </message>
    <message>
        <source>Your towels will never again wonder whose they are.</source>
        <translation>Vos serviettes ne se demanderont plus à qui elles sont.</translation>
    </message>
    <message>
        <source>Millionaire Estates</source>
        <translation>Parc des Millionnaires</translation>
    </message>
    <message>
        <source>You settle in by the pool and peek at the neighbours&apos; yachts.</source>
        <translation>Depuis la piscine, vous lorgnez les yachts des voisins.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>You have a full tank, a packed lunch and no idea.</source>
        <translation>Vous avez le plein, un casse-croûte et aucun plan.</translation>
    </message>
    <message>
        <source>Go to college</source>
        <translation>Faire des études</translation>
    </message>
    <message>
        <source>Start work</source>
        <translation>Travailler</translation>
    </message>
    <message>
        <source>Spare room</source>
        <translation>Chambre libre</translation>
    </message>
    <message>
        <source>The spare room could hold a cot or a great many suitcases.</source>
        <translation>On y mettrait un berceau, ou beaucoup de valises.</translation>
    </message>
    <message>
        <source>Raise a family</source>
        <translation>Fonder une famille</translation>
    </message>
    <message>
        <source>See the world</source>
        <translation>Voir le monde</translation>
    </message>
    <message>
        <source>Big idea</source>
        <translation>Grande idée</translation>
    </message>
    <message>
        <source>You wake at three with an idea, and a perfectly good job.</source>
        <translation>À trois heures du matin, vous avez une idée, et un bon emploi.</translation>
    </message>
    <message>
        <source>Keep the day job</source>
        <translation>Garder son poste</translation>
    </message>
    <message>
        <source>Start a company</source>
        <translation>Créer sa société</translation>
    </message>
    <message>
        <source>Retirement</source>
        <translation>Retraite</translation>
    </message>
    <message>
        <source>You give the alarm clock to somebody who needs it.</source>
        <translation>Vous donnez votre réveil à quelqu’un qui en a besoin.</translation>
    </message>
    <message>
        <source>Baker</source>
        <translation>Boulanger</translation>
    </message>
    <message>
        <source>Bus driver</source>
        <translation>Chauffeur de bus</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>Paysagiste</translation>
    </message>
    <message>
        <source>Mechanic</source>
        <translation>Garagiste</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Stunt double</source>
        <translation>Cascadeur</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Prof</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Vétérinaire</translation>
    </message>
    <message>
        <source>Architect</source>
        <translation>Architecte</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Ingénieur</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Médecin</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronaute</translation>
    </message>
    <message>
        <source>Vintage caravan</source>
        <translation>Caravane rétro</translation>
    </message>
    <message>
        <source>Houseboat</source>
        <translation>Péniche</translation>
    </message>
    <message>
        <source>Log cabin</source>
        <translation>Chalet</translation>
    </message>
    <message>
        <source>Crooked cottage</source>
        <translation>Chaumière tordue</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Maison de ville</translation>
    </message>
    <message>
        <source>Old windmill</source>
        <translation>Vieux moulin</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Phare</translation>
    </message>
    <message>
        <source>Beach villa</source>
        <translation>Villa sur mer</translation>
    </message>
    <message>
        <source>Very small castle</source>
        <translation>Tout petit château</translation>
    </message>
    <message>
        <source>Taught a parrot manners</source>
        <translation>A rendu un perroquet poli</translation>
    </message>
    <message>
        <source>Kept a fern alive</source>
        <translation>A sauvé une fougère</translation>
    </message>
    <message>
        <source>Folded a fitted sheet</source>
        <translation>A plié un drap-housse</translation>
    </message>
    <message>
        <source>Won the pie contest</source>
        <translation>A fait la meilleure tarte</translation>
    </message>
    <message>
        <source>Learned the cello</source>
        <translation>A appris le violoncelle</translation>
    </message>
    <message>
        <source>Swam the lake</source>
        <translation>A traversé le lac à la nage</translation>
    </message>
    <message>
        <source>Built a tree house</source>
        <translation>A bâti une cabane</translation>
    </message>
    <message>
        <source>Wrote a lullaby</source>
        <translation>A écrit une berceuse</translation>
    </message>
    <message>
        <source>Saved the library</source>
        <translation>A sauvé la bibliothèque</translation>
    </message>
    <message>
        <source>Named a beetle</source>
        <translation>A baptisé un scarabée</translation>
    </message>
    <message>
        <source>Coached the underdogs</source>
        <translation>A entraîné les outsiders</translation>
    </message>
    <message>
        <source>Painted the town mural</source>
        <translation>A peint la grande fresque</translation>
    </message>
    <message>
        <source>Sailed an ocean</source>
        <translation>A traversé un océan</translation>
    </message>
    <message>
        <source>Opened an animal shelter</source>
        <translation>A ouvert un refuge animalier</translation>
    </message>
    <message>
        <source>Found a comet</source>
        <translation>A découvert une comète</translation>
    </message>
    <message>
        <source>Planted a forest</source>
        <translation>A planté une forêt</translation>
    </message>
    <message>
        <source>Cured hiccups</source>
        <translation>A vaincu le hoquet</translation>
    </message>
    <message>
        <source>Brought back the otters</source>
        <translation>A fait revenir les loutres</translation>
    </message>
    <message>
        <source>Ended a family feud</source>
        <translation>A réconcilié la famille</translation>
    </message>
    <message>
        <source>Was there when it mattered</source>
        <translation>Était là quand il le fallait</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>This host has reached its limit of %1 connections.</source>
        <translation>Cet hôte a atteint sa limite de %1 connexions.</translation>
    </message>
    <message>
        <source>A message is limited to %1 KiB.</source>
        <translation>Un message est limité à %1&#xa0;Kio.</translation>
    </message>
</context>
<context>
    <name>LobbyChanges</name>
    <message>
        <source>The game is now %1.</source>
        <translation>Le jeu est maintenant %1.</translation>
    </message>
    <message>
        <source>%1: now %2.</source>
        <translation>%1&#xa0;: désormais %2.</translation>
    </message>
    <message>
        <source>The table&apos;s settings have changed.</source>
        <translation>Les réglages de la table ont changé.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 s’appelle maintenant %2.</translation>
    </message>
    <message>
        <source>%1&apos;s level is now: %2.</source>
        <translation>Le niveau de %1 est maintenant&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1&apos;s colour is now: %2.</source>
        <translation>La couleur de %1 est maintenant&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1&apos;s token is now: %2.</source>
        <translation>Le pion de %1 est maintenant&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 no longer has a seat.</source>
        <translation>%1 n’a plus de place.</translation>
    </message>
    <message>
        <source>%1 has taken a seat.</source>
        <translation>%1 a pris place.</translation>
    </message>
    <message>
        <source>The order is now %1.</source>
        <translation>L’ordre est maintenant %1.</translation>
    </message>
</context>
<context>
    <name>LobbyEditor</name>
    <message>
        <source>Someone here uses another program, which cannot follow this change.</source>
        <translation>Quelqu’un utilise un autre programme, qui ne peut pas suivre ce changement.</translation>
    </message>
    <message>
        <source>The order must name each player once.</source>
        <translation>L’ordre doit nommer chaque joueur une fois.</translation>
    </message>
    <message>
        <source>Only %1 can change that.</source>
        <translation>Cela ne peut être changé que par %1.</translation>
    </message>
    <message>
        <source>%1 is not a bot.</source>
        <translation>%1 n’est pas un bot.</translation>
    </message>
    <message>
        <source>Someone here is already called %1.</source>
        <translation>Quelqu’un ici s’appelle déjà %1.</translation>
    </message>
    <message>
        <source>At this table each seat has its own colour and token.</source>
        <translation>À cette table, chaque place a sa couleur et son pion.</translation>
    </message>
    <message>
        <source>There is no such colour or token.</source>
        <translation>Cette couleur ou ce pion n’existe pas.</translation>
    </message>
    <message>
        <source>%1 has chosen that.</source>
        <translation>%1 l’a déjà choisi.</translation>
    </message>
</context>
<context>
    <name>LogGrouper</name>
    <message>
        <source>%1 Last roll: %2</source>
        <translation>%1 Dernier lancer&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Board games with friends on the LAN, or against bots.</source>
        <translation>Des jeux de société entre amis en réseau local, ou contre des bots.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Starts at choosing a game to host.</source>
        <translation>Démarre sur le choix du jeu à héberger.</translation>
    </message>
    <message>
        <source>Joins the host at this address.</source>
        <translation>Rejoint l’hôte à cette adresse.</translation>
    </message>
    <message>
        <source>Starts a game against bots, such as connect-four.</source>
        <translation>Lance un jeu contre des bots, comme connect-four.</translation>
    </message>
    <message>
        <source>Plays under this name.</source>
        <translation>Joue sous ce nom.</translation>
    </message>
    <message>
        <source>Where games and settings are kept.</source>
        <translation>L’emplacement des parties et des réglages.</translation>
    </message>
    <message>
        <source>Opens this saved game, or PGN or PDN file.</source>
        <translation>Ouvre cette partie enregistrée, ou ce fichier PGN ou PDN.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Argument inattendu&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>Opens this lan-games:// invitation.</source>
        <translation>Ouvre cette invitation lan-games://.</translation>
    </message>
    <message>
        <source>Give only one of --host, --join, --solo, a file and a link.</source>
        <translation>Indiquez un seul choix parmi --host, --join, --solo, un fichier et un lien.</translation>
    </message>
    <message>
        <source>LAN Games cannot open a window, because no display answers or Qt&apos;s plugin for it is missing (%1).</source>
        <translation>LAN Games ne peut pas ouvrir de fenêtre, car aucun affichage ne répond ou le module de Qt correspondant est absent (%1).</translation>
    </message>
</context>
<context>
    <name>ManualText</name>
    <message>
        <source>The manual has nothing with these words.</source>
        <translation>Le manuel ne contient rien avec ces mots.</translation>
    </message>
    <message>
        <source>At this table</source>
        <translation>À cette table</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Règle maison</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Ici</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Officiel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Moderation</name>
    <message>
        <source>That is no other person at this table.</source>
        <translation>Ce n’est pas une autre personne de cette table.</translation>
    </message>
    <message>
        <source>%1 has a seat at this table.</source>
        <translation>%1 a une place à cette table.</translation>
    </message>
    <message>
        <source>No person sits in that seat.</source>
        <translation>Aucune personne n’occupe cette place.</translation>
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
        <translation>un paquet compte de 1 à %1 cartes.</translation>
    </message>
    <message>
        <source>another card has the same id.</source>
        <translation>une autre carte a le même id.</translation>
    </message>
    <message>
        <source>it must be railroad or utility.</source>
        <translation>la valeur doit être railroad ou utility.</translation>
    </message>
    <message>
        <source>Monopoly</source>
        <translation>Monopoly</translation>
    </message>
    <message>
        <source>Buy, trade and build until you are the last one who can pay the rent.</source>
        <translation>Achetez, échangez et bâtissez jusqu’à ce que plus personne d’autre ne puisse payer.</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Lancer les dés</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>Do not buy</source>
        <translation>Ne pas acheter</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Enchérir</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>Pay the fine</source>
        <translation>Payer l’amende</translation>
    </message>
    <message>
        <source>Use a jail card</source>
        <translation>Jouer une carte Prison</translation>
    </message>
    <message>
        <source>Accept the offer</source>
        <translation>Accepter l’offre</translation>
    </message>
    <message>
        <source>Reject the offer</source>
        <translation>Refuser l’offre</translation>
    </message>
    <message>
        <source>Take the offer back</source>
        <translation>Retirer l’offre</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Construire</translation>
    </message>
    <message>
        <source>Sell a building</source>
        <translation>Vendre un bâtiment</translation>
    </message>
    <message>
        <source>Mortgage</source>
        <translation>Hypothéquer</translation>
    </message>
    <message>
        <source>Lift a mortgage</source>
        <translation>Lever une hypothèque</translation>
    </message>
    <message>
        <source>Offer a trade</source>
        <translation>Proposer un échange</translation>
    </message>
    <message>
        <source>Declare bankruptcy</source>
        <translation>Déclarer faillite</translation>
    </message>
    <message>
        <source>You are out of the game.</source>
        <translation>Vous êtes hors jeu.</translation>
    </message>
    <message>
        <source>You have rolled already.</source>
        <translation>Vous avez déjà lancé les dés.</translation>
    </message>
    <message>
        <source>Roll the dice first.</source>
        <translation>Lancez d’abord les dés.</translation>
    </message>
    <message>
        <source>Buy or decline this deed first.</source>
        <translation>Achetez ou refusez d’abord ce titre.</translation>
    </message>
    <message>
        <source>The auction has to end first.</source>
        <translation>Les enchères doivent d’abord se terminer.</translation>
    </message>
    <message>
        <source>A debt has to be settled first.</source>
        <translation>Une dette doit d’abord être réglée.</translation>
    </message>
    <message>
        <source>Nothing is for sale now.</source>
        <translation>Rien n’est à vendre pour l’instant.</translation>
    </message>
    <message>
        <source>You do not have enough cash.</source>
        <translation>Vous n’avez pas assez d’argent.</translation>
    </message>
    <message>
        <source>You need that cash for your bid.</source>
        <translation>Il vous faut cet argent pour votre enchère.</translation>
    </message>
    <message>
        <source>There is no auction now.</source>
        <translation>Aucune enchère n’est en cours.</translation>
    </message>
    <message>
        <source>You have passed in this auction.</source>
        <translation>Vous avez passé pour ces enchères.</translation>
    </message>
    <message>
        <source>Yours is the highest bid.</source>
        <translation>Votre enchère est la plus haute.</translation>
    </message>
    <message>
        <source>A bid must reach the minimum and beat the highest.</source>
        <translation>Une enchère doit atteindre le minimum et dépasser la plus haute.</translation>
    </message>
    <message>
        <source>You are not in jail.</source>
        <translation>Vous n’êtes pas en prison.</translation>
    </message>
    <message>
        <source>You do not have such a jail card.</source>
        <translation>Vous n’avez pas cette carte Prison.</translation>
    </message>
    <message>
        <source>There is no deed at that position.</source>
        <translation>Il n’y a pas de titre à cet emplacement.</translation>
    </message>
    <message>
        <source>That deed is not yours.</source>
        <translation>Ce titre n’est pas à vous.</translation>
    </message>
    <message>
        <source>Only streets can be built on.</source>
        <translation>On ne construit que sur les rues.</translation>
    </message>
    <message>
        <source>You need the whole colour group to build.</source>
        <translation>Il faut tout le groupe de couleur pour construire.</translation>
    </message>
    <message>
        <source>Lift this group&apos;s mortgages first.</source>
        <translation>Levez d’abord les hypothèques de ce groupe.</translation>
    </message>
    <message>
        <source>Build evenly: the group&apos;s other streets come first.</source>
        <translation>Construisez uniformément&#xa0;: d’abord les autres rues du groupe.</translation>
    </message>
    <message>
        <source>Sell evenly: the group&apos;s other streets come first.</source>
        <translation>Vendez uniformément&#xa0;: d’abord les autres rues du groupe.</translation>
    </message>
    <message>
        <source>That street has its hotel.</source>
        <translation>Cette rue a déjà son hôtel.</translation>
    </message>
    <message>
        <source>The bank has no houses left.</source>
        <translation>La banque n’a plus de maisons.</translation>
    </message>
    <message>
        <source>The bank has no hotels left.</source>
        <translation>La banque n’a plus d’hôtels.</translation>
    </message>
    <message>
        <source>Nothing is built there.</source>
        <translation>Rien n’y est construit.</translation>
    </message>
    <message>
        <source>The group&apos;s buildings have to be sold first.</source>
        <translation>Il faut d’abord vendre les bâtiments du groupe.</translation>
    </message>
    <message>
        <source>That deed is mortgaged already.</source>
        <translation>Ce titre est déjà hypothéqué.</translation>
    </message>
    <message>
        <source>That deed is not mortgaged.</source>
        <translation>Ce titre n’est pas hypothéqué.</translation>
    </message>
    <message>
        <source>This table plays without trading.</source>
        <translation>Cette table joue sans échanges.</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>Une autre offre attend sa réponse.</translation>
    </message>
    <message>
        <source>There is no such offer.</source>
        <translation>Cette offre n’existe pas.</translation>
    </message>
    <message>
        <source>Trade with another player who is still in the game.</source>
        <translation>Échangez avec un autre joueur encore en jeu.</translation>
    </message>
    <message>
        <source>The trade is empty.</source>
        <translation>L’échange est vide.</translation>
    </message>
    <message>
        <source>An amount cannot be negative.</source>
        <translation>Un montant ne peut pas être négatif.</translation>
    </message>
    <message>
        <source>A deed is listed twice.</source>
        <translation>Un titre figure deux fois.</translation>
    </message>
    <message>
        <source>The other player does not own that deed.</source>
        <translation>L’autre joueur ne possède pas ce titre.</translation>
    </message>
    <message>
        <source>The other player does not have enough cash.</source>
        <translation>L’autre joueur n’a pas assez d’argent.</translation>
    </message>
    <message>
        <source>The other player does not have such a jail card.</source>
        <translation>L’autre joueur n’a pas cette carte Prison.</translation>
    </message>
    <message>
        <source>A player in debt cannot trade away what the debt needs.</source>
        <translation>On ne peut pas céder ce qu’il faut pour régler sa dette.</translation>
    </message>
    <message>
        <source>%1 rolled %2 and %3.</source>
        <translation>%1 fait %2 et %3.</translation>
    </message>
    <message>
        <source>Doubles: %1 rolls again.</source>
        <translation>Double&#xa0;: %1 rejoue.</translation>
    </message>
    <message>
        <source>%1 collected a salary of %2.</source>
        <translation>%1 touche un salaire de %2.</translation>
    </message>
    <message>
        <source>%1 landed on %2.</source>
        <translation>%1 arrive sur la case %2.</translation>
    </message>
    <message>
        <source>%1 drew: %2</source>
        <translation>%1 pioche&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 went to jail.</source>
        <translation>%1 va en prison.</translation>
    </message>
    <message>
        <source>%1 paid the fine of %2.</source>
        <translation>%1 paie l’amende de %2.</translation>
    </message>
    <message>
        <source>%1 used a jail card.</source>
        <translation>%1 joue une carte Prison.</translation>
    </message>
    <message>
        <source>%1 is out of jail.</source>
        <translation>%1 sort de prison.</translation>
    </message>
    <message>
        <source>%1 stays in jail.</source>
        <translation>%1 reste en prison.</translation>
    </message>
    <message>
        <source>%1 did not buy %2.</source>
        <translation>%1 n’achète pas %2.</translation>
    </message>
    <message>
        <source>%1 bought %2 for %3.</source>
        <translation>%1 achète %2 pour %3.</translation>
    </message>
    <message>
        <source>%1 owns the whole %2 group!</source>
        <translation>%1 possède tout le groupe %2&#xa0;!</translation>
    </message>
    <message>
        <source>%1 is up for auction.</source>
        <translation>%1 est aux enchères.</translation>
    </message>
    <message>
        <source>%1 bid %2.</source>
        <translation>%1 offre %2.</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 passe.</translation>
    </message>
    <message>
        <source>%1 won %2 for %3.</source>
        <translation>%1 remporte %2 pour %3.</translation>
    </message>
    <message>
        <source>Nobody bid, so the bank keeps %1.</source>
        <translation>Aucune enchère&#xa0;: la banque garde %1.</translation>
    </message>
    <message>
        <source>%1 paid %2 rent to %3.</source>
        <translation>%1 paie %2 de loyer à %3.</translation>
    </message>
    <message>
        <source>%1 collected %2.</source>
        <translation>%1 reçoit %2.</translation>
    </message>
    <message>
        <source>%1 won the jackpot of %2!</source>
        <translation>%1 remporte la cagnotte de %2&#xa0;!</translation>
    </message>
    <message>
        <source>%1 owes %2 and has to raise cash.</source>
        <translation>%1 a une dette de %2 et doit trouver de l’argent.</translation>
    </message>
    <message>
        <source>%1 mortgaged %2 for %3.</source>
        <translation>%1 hypothèque %2 pour %3.</translation>
    </message>
    <message>
        <source>%1 lifted the mortgage on %2 for %3.</source>
        <translation>%1 lève l’hypothèque sur %2 pour %3.</translation>
    </message>
    <message>
        <source>%1 offers %2 this: %3, for %4.</source>
        <translation>%1 propose à %2&#xa0;: %3, contre %4.</translation>
    </message>
    <message>
        <source>Deal! %1 gave %2 this: %3, for %4.</source>
        <translation>Marché conclu&#xa0;! %1 cède à %2&#xa0;: %3, contre %4.</translation>
    </message>
    <message>
        <source>%1 turned down the offer of %2.</source>
        <translation>%1 refuse l’offre faite par %2.</translation>
    </message>
    <message>
        <source>The offer of %1 is off.</source>
        <translation>L’offre faite par %1 est annulée.</translation>
    </message>
    <message>
        <source>%1 paid %2 to %3.</source>
        <translation>%1 paie %2 à %3.</translation>
    </message>
    <message>
        <source>%1 paid %2 in tax.</source>
        <translation>%1 paie %2 d’impôts.</translation>
    </message>
    <message>
        <source>%1 paid %2 interest on mortgages.</source>
        <translation>%1 paie %2 d’intérêts d’hypothèque.</translation>
    </message>
    <message>
        <source>%1 paid %2 to the bank.</source>
        <translation>%1 paie %2 à la banque.</translation>
    </message>
    <message>
        <source>%1 built a hotel on %2.</source>
        <translation>%1 construit un hôtel sur %2.</translation>
    </message>
    <message>
        <source>%1 built a house on %2.</source>
        <translation>%1 construit une maison sur %2.</translation>
    </message>
    <message>
        <source>%1 sold the hotel on %2 for %3.</source>
        <translation>%1 vend son hôtel sur %2 pour %3.</translation>
    </message>
    <message>
        <source>%1 sold housing on %2 for %3.</source>
        <translation>%1 vend des constructions sur %2 pour %3.</translation>
    </message>
    <message>
        <source>%1 is bankrupt. Everything goes to %2.</source>
        <translation>%1 fait faillite. Tout revient à %2.</translation>
    </message>
    <message>
        <source>%1 is bankrupt.</source>
        <translation>%1 fait faillite.</translation>
    </message>
    <message>
        <source>a jail card</source>
        <translation>une carte Prison</translation>
    </message>
    <message numerus="yes">
        <source>%n jail cards</source>
        <translation>
            <numerusform>%n carte Prison</numerusform>
            <numerusform>%n cartes Prison</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marron</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>bleu clair</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rose</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation>bleu foncé</translation>
    </message>
    <message>
        <source>That auction is over. Another deed is being auctioned.</source>
        <translation>Ces enchères sont terminées. Un autre titre est aux enchères.</translation>
    </message>
    <message>
        <source>That offer is gone. Another is waiting for your answer.</source>
        <translation>Cette offre n’existe plus. Une autre attend votre réponse.</translation>
    </message>
    <message>
        <source>The offer has just changed. Read it, and answer again.</source>
        <translation>L’offre vient de changer. Lisez-la, puis répondez à nouveau.</translation>
    </message>
    <message>
        <source>%1 collected a double salary of %2.</source>
        <translation>%1 touche un double salaire de %2.</translation>
    </message>
    <message>
        <source>%1 was dealt %2.</source>
        <translation>%1 reçoit au départ %2.</translation>
    </message>
    <message>
        <source>%1 is in jail, and gets no rent.</source>
        <translation>%1 est en prison et ne touche pas de loyer.</translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation>Acheter %1</translation>
    </message>
    <message>
        <source>Buying %3 gives an estimated %1 chance of winning, and letting it go %2.</source>
        <translation>Acheter %3 donne environ %1 de chances de gagner, et y renoncer %2.</translation>
    </message>
    <message>
        <source>Keeping the cash gives an estimated %1 chance of winning, and buying %3 only %2.</source>
        <translation>Garder l’argent donne environ %1 de chances de gagner, et acheter %3 seulement %2.</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>Offrir %1</translation>
    </message>
    <message>
        <source>Bidding on for %3 gives an estimated %1 chance of winning, and passing %2.</source>
        <translation>Surenchérir pour %3 donne environ %1 de chances de gagner, et passer %2.</translation>
    </message>
    <message>
        <source>Passing gives an estimated %1 chance of winning, and paying that much for %3 only %2.</source>
        <translation>Passer donne environ %1 de chances de gagner, et payer autant pour %3 seulement %2.</translation>
    </message>
    <message>
        <source>Taking %3 gives an estimated %1 chance of winning, and turning the offer down %2.</source>
        <translation>Prendre %3 donne environ %1 de chances de gagner, et refuser l’offre %2.</translation>
    </message>
    <message>
        <source>Turn the offer down</source>
        <translation>Refuser l’offre</translation>
    </message>
    <message>
        <source>Keeping %3 gives an estimated %1 chance of winning, and this trade only %2.</source>
        <translation>Garder %3 donne environ %1 de chances de gagner, et cet échange seulement %2.</translation>
    </message>
    <message>
        <source>Make no offer</source>
        <translation>Ne pas faire d’offre</translation>
    </message>
    <message>
        <source>Sell nothing</source>
        <translation>Ne rien vendre</translation>
    </message>
    <message>
        <source>Keeping the buildings on %3 gives an estimated %1 chance of winning, and selling %2.</source>
        <translation>Garder les bâtiments de %3 donne environ %1 de chances de gagner, et les vendre %2.</translation>
    </message>
    <message>
        <source>Build on %1</source>
        <translation>Construire sur %1</translation>
    </message>
    <message>
        <source>Building now, starting on %3, gives an estimated %1 chance of winning, and waiting a round %2.</source>
        <translation>Construire maintenant, d’abord sur %3, donne environ %1 de chances de gagner, et attendre un tour %2.</translation>
    </message>
</context>
<context>
    <name>MonopolyBoard</name>
    <message>
        <source>Go</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Community Chest</source>
        <translation>Caisse de communauté</translation>
    </message>
    <message>
        <source>Income Tax</source>
        <translation>Impôt sur le revenu</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Jail / Just Visiting</source>
        <translation>Prison / Simple visite</translation>
    </message>
    <message>
        <source>Electric Company</source>
        <translation>Centrale électrique</translation>
    </message>
    <message>
        <source>Free Parking</source>
        <translation>Parc gratuit</translation>
    </message>
    <message>
        <source>Water Works</source>
        <translation>Service des eaux</translation>
    </message>
    <message>
        <source>Go to Jail</source>
        <translation>Allez en prison</translation>
    </message>
    <message>
        <source>Luxury Tax</source>
        <translation>Taxe de luxe</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>Faillite</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>in jail</source>
        <translation>en prison</translation>
    </message>
    <message>
        <source>jail card</source>
        <translation>carte Prison</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>fortune %1</translation>
    </message>
    <message>
        <source>You are out of the game.</source>
        <translation>Vous êtes hors jeu.</translation>
    </message>
    <message>
        <source>You have %1 in cash, and are worth %2.</source>
        <translation>Vous avez %1 en liquide et une fortune de %2.</translation>
    </message>
    <message>
        <source>You are in jail.</source>
        <translation>Vous êtes en prison.</translation>
    </message>
    <message>
        <source>You are on %1</source>
        <translation>Vous êtes sur %1</translation>
    </message>
    <message>
        <source>Jail cards</source>
        <translation>Cartes Prison</translation>
    </message>
    <message>
        <source>Your deeds</source>
        <translation>Vos titres</translation>
    </message>
    <message>
        <source>Highest bid</source>
        <translation>Meilleure enchère</translation>
    </message>
    <message>
        <source>Your token is here. Roll the dice to move it, buy streets and collect rent. The richest player at the end wins.</source>
        <translation>Votre pion est ici. Lancez les dés pour avancer, achetez des rues et touchez des loyers. Le plus riche à la fin gagne.</translation>
    </message>
    <message>
        <source>Your token is here. Roll the dice to move it, buy streets and collect rent. You win when all the others have run out of money.</source>
        <translation>Votre pion est ici. Lancez les dés pour avancer, achetez des rues et touchez des loyers. Vous gagnez quand tous les autres sont ruinés.</translation>
    </message>
    <message>
        <source>Nobody owns this yet. If you buy it, other players pay you rent when they stop here.</source>
        <translation>Ceci n’est encore à personne. Si vous l’achetez, les autres vous paient un loyer quand ils s’y arrêtent.</translation>
    </message>
    <message>
        <source>You are in jail. To get out, roll a double, pay the fine or use a jail card.</source>
        <translation>Vous êtes en prison. Pour sortir, faites un double, payez l’amende ou utilisez une carte de sortie.</translation>
    </message>
    <message>
        <source>Short of money? The bank lends you some if you mortgage what you own. It earns no rent until you pay that back.</source>
        <translation>À court d’argent&#xa0;? La banque vous en prête si vous hypothéquez un bien. Il ne rapporte plus de loyer avant le remboursement.</translation>
    </message>
    <message>
        <source>Each ring marks something that another player owns. If you stop there, you pay rent.</source>
        <translation>Ce qui est entouré appartient à un autre joueur. Si vous vous y arrêtez, vous payez un loyer.</translation>
    </message>
    <message>
        <source>Own every street of one colour, and you can build houses on them. Houses bring much more rent.</source>
        <translation>Avec toutes les rues d’une couleur, vous pouvez y bâtir des maisons. Elles rapportent bien plus de loyer.</translation>
    </message>
    <message>
        <source>An auction! Everyone may bid for this, and the highest bid buys it. If you pass, you cannot bid for it again.</source>
        <translation>Une enchère&#xa0;! Tout le monde peut miser, et la plus haute offre l’emporte. Si vous passez, vous ne pouvez plus y miser.</translation>
    </message>
    <message>
        <source>Each time you go round the board and pass this corner, the bank pays you %1.</source>
        <translation>Chaque fois que vous faites le tour du plateau et passez ce coin, la banque vous verse %1.</translation>
    </message>
</context>
<context>
    <name>MonopolyCards</name>
    <message>
        <source>A tailwind all the way. Advance to Go.</source>
        <translation>Vous avez le vent en poupe. Filez à la case Départ.</translation>
    </message>
    <message>
        <source>A window seat is free. Advance to Reading Railroad.</source>
        <translation>Une place côté fenêtre se libère. Avancez jusqu’à Reading Railroad.</translation>
    </message>
    <message>
        <source>Your cat was last seen at St. Charles Place. Advance there.</source>
        <translation>Votre chat a été aperçu à St. Charles Place. Avancez-y.</translation>
    </message>
    <message>
        <source>You hear a street party. Advance to Illinois Avenue.</source>
        <translation>Vous entendez une fête de quartier. Avancez jusqu’à Illinois Avenue.</translation>
    </message>
    <message>
        <source>The doctor prescribes sea air. Advance to Boardwalk.</source>
        <translation>Le médecin prescrit l’air marin. Avancez jusqu’à Boardwalk.</translation>
    </message>
    <message>
        <source>Your meter is spinning. Go on to the next utility; its owner gets ten times a fresh roll.</source>
        <translation>Votre compteur s’affole. Allez à la prochaine compagnie&#xa0;; relancez les dés, son propriétaire touche dix fois le total.</translation>
    </message>
    <message>
        <source>You board without a ticket. Go on to the next railroad; its owner gets double rent.</source>
        <translation>Vous montez sans billet. Allez à la prochaine gare&#xa0;; son propriétaire touche double loyer.</translation>
    </message>
    <message>
        <source>Rush hour! Go on to the next railroad; its owner gets double rent.</source>
        <translation>Heure de pointe&#xa0;! Allez à la prochaine gare&#xa0;; son propriétaire touche double loyer.</translation>
    </message>
    <message>
        <source>There is money in last winter&apos;s coat. Collect $50.</source>
        <translation>Un billet dormait dans votre vieux manteau. Recevez 50&#xa0;$.</translation>
    </message>
    <message>
        <source>A film crew rents your front door. Collect $150.</source>
        <translation>Une équipe de cinéma loue votre porte d’entrée. Recevez 150&#xa0;$.</translation>
    </message>
    <message>
        <source>That library book was due in spring. Pay $15.</source>
        <translation>Ce livre était à rendre au printemps. Payez 15&#xa0;$.</translation>
    </message>
    <message>
        <source>You said dinner was on you, and they heard. Pay each player $50.</source>
        <translation>Vous avez dit «&#xa0;Je vous invite&#xa0;», et ils ont entendu. Payez 50&#xa0;$ à chaque joueur.</translation>
    </message>
    <message>
        <source>You left your umbrella behind. Go back three squares.</source>
        <translation>Vous avez oublié votre parapluie. Revenez trois cases en arrière.</translation>
    </message>
    <message>
        <source>Hail finds every roof. Pay $25 for each house and $100 for each hotel.</source>
        <translation>La grêle n’épargne aucun toit. Payez 25&#xa0;$ par maison et 100&#xa0;$ par hôtel.</translation>
    </message>
    <message>
        <source>You were seen fishing coins from the fountain. Off to jail, with no salary.</source>
        <translation>Vous pêchiez les pièces de la fontaine. En prison, et sans salaire.</translation>
    </message>
    <message>
        <source>The warden drops a key. Keep it until you want to leave jail.</source>
        <translation>Le gardien laisse tomber une clé. Gardez-la pour sortir de prison.</translation>
    </message>
    <message>
        <source>You lead the town parade. Advance to Go.</source>
        <translation>Vous ouvrez le défilé municipal. Filez à la case Départ.</translation>
    </message>
    <message>
        <source>The painting in the attic is genuine. Collect $200.</source>
        <translation>Le tableau du grenier est authentique. Recevez 200&#xa0;$.</translation>
    </message>
    <message>
        <source>Your pumpkin is the largest at the fair. Collect $100.</source>
        <translation>Votre citrouille est la plus grosse de la foire. Recevez 100&#xa0;$.</translation>
    </message>
    <message>
        <source>The radio plays your jingle again. Collect $100.</source>
        <translation>La radio repasse votre jingle. Recevez 100&#xa0;$.</translation>
    </message>
    <message>
        <source>Somebody buys your exercise bike. Collect $50.</source>
        <translation>Quelqu’un achète votre vélo d’appartement. Recevez 50&#xa0;$.</translation>
    </message>
    <message>
        <source>You talk a parrot down from a tree. Collect $25.</source>
        <translation>Vous persuadez un perroquet de descendre de son arbre. Recevez 25&#xa0;$.</translation>
    </message>
    <message>
        <source>You finally return the empty bottles. Collect $20.</source>
        <translation>Vous rapportez enfin les bouteilles consignées. Recevez 20&#xa0;$.</translation>
    </message>
    <message>
        <source>The sofa gives up its coins. Collect $10.</source>
        <translation>Le canapé rend la monnaie. Recevez 10&#xa0;$.</translation>
    </message>
    <message>
        <source>Your home run finds a window. Pay $50.</source>
        <translation>Votre plus beau tir finit dans une vitre. Payez 50&#xa0;$.</translation>
    </message>
    <message>
        <source>The toffee wins, and the dentist sends a bill. Pay $100.</source>
        <translation>Le caramel a gagné, et le dentiste envoie sa note. Payez 100&#xa0;$.</translation>
    </message>
    <message>
        <source>Your child takes up the tuba. Pay $150.</source>
        <translation>Votre enfant se met au tuba. Payez 150&#xa0;$.</translation>
    </message>
    <message>
        <source>Everyone pays to hear you sing, or to make you stop. Collect $50 from each player.</source>
        <translation>On paie pour vous entendre chanter, ou pour vous faire taire. Recevez 50&#xa0;$ de chaque joueur.</translation>
    </message>
    <message>
        <source>Your muffins sell out. Collect $10 from each player.</source>
        <translation>On s’arrache vos madeleines. Recevez 10&#xa0;$ de chaque joueur.</translation>
    </message>
    <message>
        <source>Woodpeckers move in. Pay $40 for each house and $115 for each hotel.</source>
        <translation>Des piverts emménagent. Payez 40&#xa0;$ par maison et 115&#xa0;$ par hôtel.</translation>
    </message>
    <message>
        <source>The mayor&apos;s statue has a moustache, and you have the paint. Off to jail, with no salary.</source>
        <translation>La statue du maire a une moustache, et vous un pinceau. En prison, et sans salaire.</translation>
    </message>
    <message>
        <source>A cake arrives, oddly heavy. Keep it until you want to leave jail.</source>
        <translation>Un gâteau arrive, étrangement lourd. Gardez-le pour sortir de prison.</translation>
    </message>
</context>
<context>
    <name>MonopolyConfig</name>
    <message>
        <source>a square&apos;s type cannot be changed.</source>
        <translation>le type d’une case ne peut pas changer.</translation>
    </message>
    <message>
        <source>a street&apos;s group cannot be changed.</source>
        <translation>le groupe d’une rue ne peut pas changer.</translation>
    </message>
    <message>
        <source>lifting a mortgage cannot cost less than it pays.</source>
        <translation>lever une hypothèque ne peut pas coûter moins qu’elle ne rapporte.</translation>
    </message>
    <message>
        <source>it must be from 0 to %1.</source>
        <translation>la valeur doit aller de 0 à %1.</translation>
    </message>
    <message>
        <source>this square has no such figure.</source>
        <translation>cette case n’a pas une telle valeur.</translation>
    </message>
    <message>
        <source>this square cannot be moved.</source>
        <translation>cette case ne peut pas être déplacée.</translation>
    </message>
</context>
<context>
    <name>MonopolyLook</name>
    <message>
        <source>Net worth</source>
        <translation>Fortune</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Officiel</translation>
    </message>
    <message>
        <source>Play until all but one are bankrupt.</source>
        <translation>Jouez jusqu’à ce que tous sauf un fassent faillite.</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Partie courte</translation>
    </message>
    <message>
        <source>Rounds, then the richest wins</source>
        <translation>Manches, puis le plus riche gagne</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Starting cash</source>
        <translation>Argent de départ</translation>
    </message>
    <message>
        <source>Salary for passing Go</source>
        <translation>Salaire de la case Départ</translation>
    </message>
    <message>
        <source>Jackpot on Free Parking</source>
        <translation>Cagnotte au Parc gratuit</translation>
    </message>
    <message>
        <source>Trading</source>
        <translation>Échanges</translation>
    </message>
    <message>
        <source>Auctions</source>
        <translation>Enchères</translation>
    </message>
    <message>
        <source>Lowest bid</source>
        <translation>Enchère minimale</translation>
    </message>
    <message>
        <source>Seconds to bid (0: no limit)</source>
        <translation>Secondes pour enchérir (0&#xa0;: illimité)</translation>
    </message>
    <message>
        <source>Income tax</source>
        <translation>Impôt sur le revenu</translation>
    </message>
    <message>
        <source>Pay a share of net worth if that is less</source>
        <translation>Payer une part de sa fortune si c’est moins</translation>
    </message>
    <message>
        <source>That share, in per cent</source>
        <translation>Cette part, en pourcentage</translation>
    </message>
    <message>
        <source>Luxury tax</source>
        <translation>Taxe de luxe</translation>
    </message>
    <message>
        <source>Fine to leave jail</source>
        <translation>Amende pour sortir de prison</translation>
    </message>
    <message>
        <source>Tries for doubles in jail</source>
        <translation>Essais de double en prison</translation>
    </message>
    <message>
        <source>Houses in the bank</source>
        <translation>Maisons à la banque</translation>
    </message>
    <message>
        <source>Hotels in the bank</source>
        <translation>Hôtels à la banque</translation>
    </message>
    <message>
        <source>Buy a deed, or decline it</source>
        <translation>Acheter une propriété, ou la refuser</translation>
    </message>
    <message>
        <source>Type a bid, or the cash of a trade</source>
        <translation>Saisir une enchère, ou l’argent d’un échange</translation>
    </message>
    <message>
        <source>In an auction: bid, pass</source>
        <translation>Aux enchères&#xa0;: enchérir, passer</translation>
    </message>
    <message>
        <source>Open your deeds</source>
        <translation>Ouvrir vos propriétés</translation>
    </message>
    <message>
        <source>There: build, sell, mortgage or lift</source>
        <translation>Là&#xa0;: bâtir, vendre, hypothéquer ou lever</translation>
    </message>
    <message>
        <source>Put a trade together, send it, withdraw it</source>
        <translation>Préparer un échange, l’envoyer, le retirer</translation>
    </message>
    <message>
        <source>Accept, reject or counter an offer</source>
        <translation>Accepter, refuser ou faire une contre-offre</translation>
    </message>
    <message>
        <source>In jail: pay, use a card</source>
        <translation>En prison&#xa0;: payer, utiliser une carte</translation>
    </message>
    <message>
        <source>Close your deeds or the trade</source>
        <translation>Fermer vos propriétés ou l’échange</translation>
    </message>
    <message>
        <source>Double salary for landing on Go</source>
        <translation>Double salaire en s’arrêtant sur Départ</translation>
    </message>
    <message>
        <source>Collect rent while in jail</source>
        <translation>Toucher les loyers en prison</translation>
    </message>
    <message>
        <source>Deeds dealt to each player</source>
        <translation>Titres distribués à chaque joueur</translation>
    </message>
    <message>
        <source>See what each player holds</source>
        <translation>Voir ce que possède chaque joueur</translation>
    </message>
    <message>
        <source>Two deeds each are dealt; after 23 rounds the richest wins.</source>
        <translation>Chacun reçoit deux propriétés&#xa0;; après 23 manches, le plus riche gagne.</translation>
    </message>
</context>
<context>
    <name>NextTables</name>
    <message>
        <source>This game is not over yet.</source>
        <translation>Cette partie n’est pas encore finie.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n seats.</source>
        <translation>
            <numerusform>%1&#xa0;: ce jeu n’a que %n place.</numerusform>
            <numerusform>%1&#xa0;: ce jeu n’a que %n places.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OutsideEngine</name>
    <message>
        <source>The engine &quot;%1&quot; is missing, or is not a program.</source>
        <translation>Le moteur «&#xa0;%1&#xa0;» est introuvable ou n’est pas un programme.</translation>
    </message>
    <message>
        <source>%1 cannot be played by an engine.</source>
        <translation>%1&#xa0;: un moteur ne peut pas jouer à ce jeu.</translation>
    </message>
    <message>
        <source>No engine was found on the host&apos;s computer. Install %1 there, or choose one in the settings or with --engine.</source>
        <translation>Aucun moteur trouvé sur l’ordinateur de l’hôte. Installez-y %1, ou choisissez-en un dans les réglages ou avec --engine.</translation>
    </message>
</context>
<context>
    <name>Packet</name>
    <message>
        <source>The ack id is too large.</source>
        <translation>L’id de l’ack est trop grand.</translation>
    </message>
    <message>
        <source>That is not a Socket.IO packet.</source>
        <translation>Ce n’est pas un paquet Socket.IO.</translation>
    </message>
    <message>
        <source>An event is an array that starts with its name.</source>
        <translation>Un événement est un tableau qui commence par son nom.</translation>
    </message>
</context>
<context>
    <name>PanelForm</name>
    <message>
        <source>mortgaged</source>
        <translation>hypothéqué</translation>
    </message>
    <message>
        <source>hotel</source>
        <translation>hôtel</translation>
    </message>
    <message>
        <source>1 house</source>
        <translation>1 maison</translation>
    </message>
    <message numerus="yes">
        <source>%n houses</source>
        <translation>
            <numerusform>%n maison</numerusform>
            <numerusform>%n maisons</numerusform>
        </translation>
    </message>
    <message>
        <source>for sale at %1</source>
        <translation>à vendre pour %1</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>à vous</translation>
    </message>
    <message>
        <source>rent %1</source>
        <translation>loyer %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, chosen</source>
        <translation>%1, choix actuel</translation>
    </message>
</context>
<context>
    <name>Pdn</name>
    <message>
        <source>GameType %1 is another variant. Only English draughts, GameType 21, can be opened.</source>
        <translation>GameType %1 est une autre variante. Seules les dames anglaises, GameType 21, peuvent être ouvertes.</translation>
    </message>
    <message>
        <source>The man on %1 stands on its crowning row, and is read as a king.</source>
        <translation>Le pion en %1 est sur sa rangée de promotion&#xa0;: il est lu comme une dame.</translation>
    </message>
    <message>
        <source>The game has no such move.</source>
        <translation>Ce coup n’existe pas dans la partie.</translation>
    </message>
    <message>
        <source>Squares with letters are another variant. Only English draughts, with squares from 1 to 32, can be opened.</source>
        <translation>Les cases à lettres relèvent d’une autre variante. Seules les dames anglaises, aux cases de 1 à 32, peuvent être ouvertes.</translation>
    </message>
</context>
<context>
    <name>PeopleEntries</name>
    <message>
        <source>Unmute %1</source>
        <translation>Rendre la parole à %1</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>Mettre %1 en sourdine</translation>
    </message>
    <message>
        <source>Remove %1? They cannot come back to this game.</source>
        <translation>Exclure %1 ? Il sera impossible de revenir dans cette partie.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Someone here takes %1&apos;s seat…</source>
        <translation>Quelqu’un ici prend la place de %1…</translation>
    </message>
    <message>
        <source>Who else plays at this computer?</source>
        <translation>Qui d’autre joue sur cet ordinateur&#xa0;?</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>No more hints for %1</source>
        <translation>Plus de conseils pour %1</translation>
    </message>
    <message>
        <source>Allow hints for %1</source>
        <translation>Autoriser les conseils pour %1</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>%1 About %2 min for four.</source>
        <translation>%1 Environ %2&#xa0;min à quatre.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>End turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Lancer les dés</translation>
    </message>
    <message>
        <source>Yours is the highest bid for %1.</source>
        <translation>Vous menez l’enchère pour %1.</translation>
    </message>
    <message>
        <source>%1 is being auctioned.</source>
        <translation>%1 est aux enchères.</translation>
    </message>
    <message>
        <source>Auction for %1: bid or pass.</source>
        <translation>%1 aux enchères&#xa0;: enchérissez ou passez.</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>Offrir %1</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>%1 must raise cash.</source>
        <translation>%1 doit trouver de l’argent.</translation>
    </message>
    <message>
        <source>You are %1 short, with nothing left to sell.</source>
        <translation>Il vous manque %1, et vous n’avez plus rien à vendre.</translation>
    </message>
    <message>
        <source>Go bankrupt</source>
        <translation>Faire faillite</translation>
    </message>
    <message>
        <source>You are %1 short. Sell, mortgage or trade.</source>
        <translation>Il vous manque %1. Vendez, hypothéquez ou échangez.</translation>
    </message>
    <message>
        <source>Raise it for me</source>
        <translation>Régler pour moi</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>%1 offers you a trade.</source>
        <translation>%1 vous propose un échange.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>%1 is considering an offer.</source>
        <translation>%1 étudie une offre.</translation>
    </message>
    <message>
        <source>%1 may buy %2.</source>
        <translation>%1 peut acheter %2.</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Acheter pour %1</translation>
    </message>
    <message>
        <source>%1 is for sale.</source>
        <translation>%1 est à vendre.</translation>
    </message>
    <message>
        <source>You lack the cash for %1.</source>
        <translation>Vous n’avez pas assez d’argent pour %1.</translation>
    </message>
    <message>
        <source>Auction it</source>
        <translation>Aux enchères</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Laisser</translation>
    </message>
    <message>
        <source>You are in jail: roll, pay or use a card.</source>
        <translation>En prison&#xa0;: lancez les dés, payez ou jouez une carte.</translation>
    </message>
    <message>
        <source>Roll for doubles</source>
        <translation>Tenter un double</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>À %1 de jouer.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>À vous de jouer.</translation>
    </message>
    <message>
        <source>Build or trade if you like, then end your turn.</source>
        <translation>Construisez ou échangez, puis finissez votre tour.</translation>
    </message>
    <message>
        <source>Doubles! You roll again.</source>
        <translation>Double&#xa0;! Vous rejouez.</translation>
    </message>
</context>
<context>
    <name>PropertyPanel</name>
    <message>
        <source>Nobody owns this yet. Land on it to buy it.</source>
        <translation>Sans propriétaire. Arrêtez-vous ici pour l’acheter.</translation>
    </message>
    <message>
        <source>Make an offer</source>
        <translation>Faire une offre</translation>
    </message>
    <message>
        <source>Hotel for %1</source>
        <translation>Hôtel&#xa0;: %1</translation>
    </message>
    <message>
        <source>House for %1</source>
        <translation>Maison&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sell one: +%1</source>
        <translation>Vendre&#xa0;: +%1</translation>
    </message>
    <message>
        <source>Sell a house</source>
        <translation>Vendre une maison</translation>
    </message>
    <message>
        <source>Lift for %1</source>
        <translation>Lever&#xa0;: %1</translation>
    </message>
    <message>
        <source>Mortgage: +%1</source>
        <translation>Hypothèque&#xa0;: +%1</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>RateLimit</name>
    <message>
        <source>The limit is %1 messages a second.</source>
        <translation>La limite est de %1 messages par seconde.</translation>
    </message>
</context>
<context>
    <name>Reachability</name>
    <message>
        <source>The likely cause is the firewall %1. To let friends in, type in a terminal:
%2</source>
        <translation>La cause probable est le pare-feu %1. Pour laisser entrer vos amis, tapez dans un terminal :
%2</translation>
    </message>
    <message>
        <source>The likely cause is Windows&apos; firewall. In Windows&apos; network settings, change this network from Public to Private, and allow LAN Games through the firewall.</source>
        <translation>La cause probable est le pare-feu de Windows. Dans les paramètres réseau, passez ce réseau de Public à Privé, puis autorisez LAN Games dans le pare-feu.</translation>
    </message>
    <message>
        <source>The likely cause is a missing permission. In System Settings, allow LAN Games under Privacy &amp; Security, Local Network, and under Network, Firewall.</source>
        <translation>La cause probable est une autorisation manquante. Dans Réglages Système, autorisez LAN Games sous Confidentialité et sécurité, Réseau local, et sous Réseau, Coupe-feu.</translation>
    </message>
    <message>
        <source>The likely cause is the network. Are you all on the same one? Guest Wi-Fi often keeps computers apart, and so can a VPN or a firewall.</source>
        <translation>La cause probable est le réseau. Êtes-vous tous sur le même ? Un Wi-Fi invité isole souvent les ordinateurs, tout comme un VPN ou un pare-feu.</translation>
    </message>
</context>
<context>
    <name>RecordReader</name>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Partie %1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The Result tag differs from the result after the moves, which is the one taken.</source>
        <translation>La balise Result diffère du résultat placé après les coups, qui est celui retenu.</translation>
    </message>
    <message>
        <source>There is no game in PGN or PDN in it.</source>
        <translation>Il ne contient aucune partie en PGN ou PDN.</translation>
    </message>
    <message>
        <source>The limit is %1 games a file. The rest is not read.</source>
        <translation>La limite est de %1 parties par fichier. Le reste n’est pas lu.</translation>
    </message>
    <message>
        <source>The result &quot;%1&quot; is no win or draw. It is kept in the tag OriginalResult.</source>
        <translation>Le résultat «&#xa0;%1&#xa0;» n’est ni un gain ni une nulle. Il est conservé dans la balise OriginalResult.</translation>
    </message>
    <message>
        <source>Some letters are not in the encoding of the rest of the file, and cannot be read.</source>
        <translation>Certaines lettres ne sont pas dans l’encodage du reste du fichier et sont illisibles.</translation>
    </message>
    <message>
        <source>It is not text in any known encoding. Save it as UTF-8.</source>
        <translation>Ce n’est pas du texte dans un encodage connu. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>The rest of the file cannot be read: %1</source>
        <translation>Le reste du fichier est illisible&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>RequestParser</name>
    <message>
        <source>A request&apos;s head is limited to %1 KiB.</source>
        <translation>L’en-tête d’une requête est limité à %1&#xa0;Kio.</translation>
    </message>
    <message>
        <source>A request&apos;s body is limited to %1 KiB.</source>
        <translation>Le corps d’une requête est limité à %1&#xa0;Kio.</translation>
    </message>
    <message>
        <source>That is not an HTTP request: %1.</source>
        <translation>Ce n’est pas une requête HTTP&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>Abandoned</source>
        <translation>Partie annulée</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Score: %L1</source>
        <translation>Score&#xa0;: %L1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous gagnez&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>The game has not begun.</source>
        <translation>La partie n’a pas commencé.</translation>
    </message>
    <message>
        <source>A game with other people has no review until it is over.</source>
        <translation>Une partie avec d’autres personnes ne peut être analysée qu’une fois terminée.</translation>
    </message>
    <message>
        <source>A review may have %1 steps.</source>
        <translation>Une analyse peut compter au plus %1 étapes.</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Forcé</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprécision</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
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
        <translation>%1, %2 points</translation>
    </message>
    <message>
        <source>Judged exactly.</source>
        <translation>Évaluation exacte.</translation>
    </message>
    <message>
        <source>Judged by the built-in search.</source>
        <translation>Évalué par la recherche intégrée.</translation>
    </message>
    <message>
        <source>Judged by the engine.</source>
        <translation>Évalué par le moteur.</translation>
    </message>
    <message>
        <source>Judged by the odds of each shot.</source>
        <translation>Évalué selon les chances de chaque tir.</translation>
    </message>
    <message>
        <source>An estimate: only clear differences are judged.</source>
        <translation>Une estimation : seuls les écarts nets comptent.</translation>
    </message>
</context>
<context>
    <name>Risk</name>
    <message>
        <source>the map cannot be changed.</source>
        <translation>la carte du monde ne peut pas changer.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risk</translation>
    </message>
    <message>
        <source>Raise armies, take continents, and conquer the world.</source>
        <translation>Levez des armées, prenez des continents et conquérez le monde.</translation>
    </message>
    <message>
        <source>Place armies</source>
        <translation>Placer des armées</translation>
    </message>
    <message>
        <source>Trade a set</source>
        <translation>Échanger une série</translation>
    </message>
    <message>
        <source>Start attacking</source>
        <translation>Passer à l’attaque</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Défendre</translation>
    </message>
    <message>
        <source>Move in</source>
        <translation>Occuper</translation>
    </message>
    <message>
        <source>Stop attacking</source>
        <translation>Cesser d’attaquer</translation>
    </message>
    <message>
        <source>Fortify</source>
        <translation>Fortifier</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>Alaska</source>
        <translation>Alaska</translation>
    </message>
    <message>
        <source>Northwest Territory</source>
        <translation>Territoires du Nord-Ouest</translation>
    </message>
    <message>
        <source>Greenland</source>
        <translation>Groenland</translation>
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
        <translation>Québec</translation>
    </message>
    <message>
        <source>Western United States</source>
        <translation>États de l’Ouest</translation>
    </message>
    <message>
        <source>Eastern United States</source>
        <translation>États de l’Est</translation>
    </message>
    <message>
        <source>Central America</source>
        <translation>Amérique centrale</translation>
    </message>
    <message>
        <source>Venezuela</source>
        <translation>Venezuela</translation>
    </message>
    <message>
        <source>Brazil</source>
        <translation>Brésil</translation>
    </message>
    <message>
        <source>Peru</source>
        <translation>Pérou</translation>
    </message>
    <message>
        <source>Argentina</source>
        <translation>Argentine</translation>
    </message>
    <message>
        <source>Iceland</source>
        <translation>Islande</translation>
    </message>
    <message>
        <source>Scandinavia</source>
        <translation>Scandinavie</translation>
    </message>
    <message>
        <source>Ukraine</source>
        <translation>Ukraine</translation>
    </message>
    <message>
        <source>Great Britain</source>
        <translation>Grande-Bretagne</translation>
    </message>
    <message>
        <source>Northern Europe</source>
        <translation>Europe du Nord</translation>
    </message>
    <message>
        <source>Western Europe</source>
        <translation>Europe de l’Ouest</translation>
    </message>
    <message>
        <source>Southern Europe</source>
        <translation>Europe du Sud</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Afrique du Nord</translation>
    </message>
    <message>
        <source>Egypt</source>
        <translation>Égypte</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Afrique de l’Est</translation>
    </message>
    <message>
        <source>Congo</source>
        <translation>Congo</translation>
    </message>
    <message>
        <source>South Africa</source>
        <translation>Afrique du Sud</translation>
    </message>
    <message>
        <source>Madagascar</source>
        <translation>Madagascar</translation>
    </message>
    <message>
        <source>Ural</source>
        <translation>Oural</translation>
    </message>
    <message>
        <source>Siberia</source>
        <translation>Sibérie</translation>
    </message>
    <message>
        <source>Yakutsk</source>
        <translation>Yakoutie</translation>
    </message>
    <message>
        <source>Kamchatka</source>
        <translation>Kamtchatka</translation>
    </message>
    <message>
        <source>Irkutsk</source>
        <translation>Irkoutsk</translation>
    </message>
    <message>
        <source>Mongolia</source>
        <translation>Mongolie</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japon</translation>
    </message>
    <message>
        <source>Afghanistan</source>
        <translation>Afghanistan</translation>
    </message>
    <message>
        <source>China</source>
        <translation>Chine</translation>
    </message>
    <message>
        <source>Middle East</source>
        <translation>Moyen-Orient</translation>
    </message>
    <message>
        <source>India</source>
        <translation>Inde</translation>
    </message>
    <message>
        <source>Siam</source>
        <translation>Siam</translation>
    </message>
    <message>
        <source>Indonesia</source>
        <translation>Indonésie</translation>
    </message>
    <message>
        <source>New Guinea</source>
        <translation>Nouvelle-Guinée</translation>
    </message>
    <message>
        <source>Western Australia</source>
        <translation>Australie occidentale</translation>
    </message>
    <message>
        <source>Eastern Australia</source>
        <translation>Australie orientale</translation>
    </message>
    <message>
        <source>North America</source>
        <translation>Amérique du Nord</translation>
    </message>
    <message>
        <source>South America</source>
        <translation>Amérique du Sud</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europe</translation>
    </message>
    <message>
        <source>Africa</source>
        <translation>Afrique</translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>Asie</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>Océanie</translation>
    </message>
    <message>
        <source>You are out of the game.</source>
        <translation>Vous êtes hors jeu.</translation>
    </message>
    <message>
        <source>That cannot be done in this phase of the turn.</source>
        <translation>C’est impossible dans cette phase du tour.</translation>
    </message>
    <message>
        <source>That territory is not yours.</source>
        <translation>Ce territoire n’est pas à vous.</translation>
    </message>
    <message>
        <source>Claim an empty territory while there is one.</source>
        <translation>Prenez un territoire libre tant qu’il en reste.</translation>
    </message>
    <message>
        <source>In the setup, armies are placed one at a time.</source>
        <translation>À la mise en place, les armées se placent une par une.</translation>
    </message>
    <message>
        <source>The number of armies must be at least 1.</source>
        <translation>Il faut au moins 1 armée.</translation>
    </message>
    <message>
        <source>You do not have that many armies to place.</source>
        <translation>Vous n’avez pas autant d’armées à placer.</translation>
    </message>
    <message>
        <source>Place all your armies first.</source>
        <translation>Placez d’abord toutes vos armées.</translation>
    </message>
    <message>
        <source>With five cards or more, trade a set first.</source>
        <translation>Avec cinq cartes ou plus, échangez d’abord une série.</translation>
    </message>
    <message>
        <source>No more sets can be traded in this turn.</source>
        <translation>Plus aucune série ne peut être échangée à ce tour.</translation>
    </message>
    <message>
        <source>Those cards are not in your hand.</source>
        <translation>Ces cartes ne sont pas dans votre main.</translation>
    </message>
    <message>
        <source>A set is three alike, one of each, or any two with a wild card.</source>
        <translation>Une série, c’est trois cartes identiques, une de chaque, ou deux cartes et un joker.</translation>
    </message>
    <message>
        <source>Those territories do not border each other.</source>
        <translation>Ces territoires ne sont pas voisins.</translation>
    </message>
    <message>
        <source>You cannot attack your own territory.</source>
        <translation>Vous ne pouvez pas attaquer votre propre territoire.</translation>
    </message>
    <message>
        <source>There are too few armies there to attack.</source>
        <translation>Il y a là trop peu d’armées pour attaquer.</translation>
    </message>
    <message>
        <source>That number of dice is not allowed here.</source>
        <translation>Ce nombre de dés n’est pas permis ici.</translation>
    </message>
    <message>
        <source>At least as many armies move in as dice were rolled.</source>
        <translation>Il faut envoyer au moins autant d’armées que de dés lancés.</translation>
    </message>
    <message>
        <source>One army has to stay behind.</source>
        <translation>Une armée doit rester sur place.</translation>
    </message>
    <message>
        <source>Your own territories do not connect those two.</source>
        <translation>Vos territoires ne relient pas ces deux-là.</translation>
    </message>
    <message>
        <source>You have fortified in this turn already.</source>
        <translation>Vous avez déjà fortifié à ce tour.</translation>
    </message>
    <message>
        <source>1 army</source>
        <translation>1 armée</translation>
    </message>
    <message numerus="yes">
        <source>%n armies</source>
        <translation>
            <numerusform>%n armée</numerusform>
            <numerusform>%n armées</numerusform>
        </translation>
    </message>
    <message>
        <source>The territories are dealt.</source>
        <translation>Les territoires sont distribués.</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <translation>%1 reçoit %2.</translation>
    </message>
    <message>
        <source>%1 holds %2: +%3.</source>
        <translation>%1 tient un continent (%2)&#xa0;: +%3.</translation>
    </message>
    <message>
        <source>%1 put %2 on %3.</source>
        <translation>%1 place %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 traded a set for %2.</source>
        <translation>%1 échange une série contre %2.</translation>
    </message>
    <message>
        <source>%1 conquered %2, coming from %3.</source>
        <translation>%1 conquiert&#xa0;: %2 (depuis&#xa0;: %3).</translation>
    </message>
    <message>
        <source>%1 moved %2 from %3 to %4.</source>
        <translation>%1 déplace %2&#xa0;: %3 → %4.</translation>
    </message>
    <message>
        <source>%1 drew a card.</source>
        <translation>%1 pioche une carte.</translation>
    </message>
    <message>
        <source>%1 has eliminated %2!</source>
        <translation>%1 élimine %2&#xa0;!</translation>
    </message>
    <message>
        <source>%1 is out, and leaves empty land.</source>
        <translation>%1 est hors jeu et laisse des territoires vides.</translation>
    </message>
    <message>
        <source>Conquer %1, %2 and a third continent.</source>
        <translation>Conquérir&#xa0;: %1, %2 et un troisième continent.</translation>
    </message>
    <message>
        <source>Conquer %1 and %2.</source>
        <translation>Conquérir&#xa0;: %1 et %2.</translation>
    </message>
    <message>
        <source>Hold %1 territories with two armies or more on each.</source>
        <translation>Tenir %1 territoires avec au moins deux armées chacun.</translation>
    </message>
    <message>
        <source>Eliminate %1.</source>
        <translation>Éliminer %1.</translation>
    </message>
    <message>
        <source>Hold %1 territories.</source>
        <translation>Tenir %1 territoires.</translation>
    </message>
    <message>
        <source>%1 Losses: %3 for %2, %5 for %4.</source>
        <translation>%1 Pertes&#xa0;: %3 pour %2, %5 pour %4.</translation>
    </message>
    <message>
        <source>%1 held %2 against an attack from %3.</source>
        <translation>%1 conserve&#xa0;: %2 (attaque depuis&#xa0;: %3).</translation>
    </message>
    <message>
        <source>%1 has a capital: %2.</source>
        <translation>%1 a une capitale&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has won their capital back!</source>
        <translation>%1 reprend sa capitale&#xa0;!</translation>
    </message>
    <message>
        <source>%1 has taken the capital of %2!</source>
        <translation>%1 prend la capitale de %2&#xa0;!</translation>
    </message>
    <message>
        <source>%1 holds every capital!</source>
        <translation>%1 tient toutes les capitales&#xa0;!</translation>
    </message>
    <message>
        <source>%1 has completed their mission!</source>
        <translation>%1 a accompli sa mission&#xa0;!</translation>
    </message>
    <message>
        <source>The mission of %1: %2</source>
        <translation>Mission de %1 – %2</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>Placer %1 sur %2</translation>
    </message>
    <message>
        <source>Reinforcing %1 instead of %2 is worth an estimated %3 armies more.</source>
        <translation>Renforcer %1 plutôt que %2 vaut environ %3 armées de plus.</translation>
    </message>
    <message>
        <source>The chance of taking %1 from %2 was only %3, so this attack costs an estimated %4 armies.</source>
        <translation>La chance de prendre %1 depuis %2 n’était que de %3&#xa0;; cette attaque coûte environ %4 armées.</translation>
    </message>
    <message>
        <source>The chance of taking %1 from %2 was %3, and attacking on is worth an estimated %4 armies.</source>
        <translation>La chance de prendre %1 depuis %2 était de %3, et continuer d’attaquer vaut environ %4 armées.</translation>
    </message>
    <message>
        <source>Attack %1 from %2</source>
        <translation>Attaquer %1 depuis %2</translation>
    </message>
</context>
<context>
    <name>RiskBattleBand</name>
    <message>
        <source>%1 fell. Losses:</source>
        <translation>%1&#xa0;: conquête. Pertes&#xa0;:</translation>
    </message>
    <message>
        <source>%1, losses so far:</source>
        <translation>%1, pertes jusqu’ici&#xa0;:</translation>
    </message>
    <message>
        <source>%1 held. Losses:</source>
        <translation>%1&#xa0;: assaut repoussé. Pertes&#xa0;:</translation>
    </message>
</context>
<context>
    <name>RiskBoard</name>
    <message>
        <source>1 army</source>
        <translation>1 armée</translation>
    </message>
    <message numerus="yes">
        <source>%n armies</source>
        <translation>
            <numerusform>%n armée</numerusform>
            <numerusform>%n armées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RiskEventAnimator</name>
    <message>
        <source>%1 trades cards: +%2</source>
        <translation>%1 échange des cartes&#xa0;: +%2</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1 est hors jeu</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Repoussé</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Capitale</translation>
    </message>
    <message>
        <source>Capital taken</source>
        <translation>Capitale prise</translation>
    </message>
    <message>
        <source>%1 has reached the goal</source>
        <translation>%1 a atteint l’objectif</translation>
    </message>
</context>
<context>
    <name>RiskGateway</name>
    <message>
        <source>This protocol needs a Risk table with cards off, manual setup, and chosen defence and move-in.</source>
        <translation>Ce protocole demande une table de Risk sans cartes, avec mise en place manuelle, et défense et occupation au choix.</translation>
    </message>
    <message>
        <source>That token has no seat at this table.</source>
        <translation>Ce jeton n’a pas de place à cette table.</translation>
    </message>
    <message>
        <source>This protocol cannot play with capitals or missions.</source>
        <translation>Ce protocole ne permet pas de jouer avec des capitales ou des missions.</translation>
    </message>
</context>
<context>
    <name>RiskGoalBand</name>
    <message>
        <source>Any third %1</source>
        <translation>Un troisième %1</translation>
    </message>
    <message>
        <source>Lands left: %1</source>
        <translation>Territoires&#xa0;: %1</translation>
    </message>
    <message>
        <source>Goal: the most territories.</source>
        <translation>Objectif&#xa0;: le plus de territoires.</translation>
    </message>
    <message>
        <source>Goal: the whole world.</source>
        <translation>Objectif&#xa0;: le monde entier.</translation>
    </message>
    <message>
        <source>Goal: every capital, your own too.</source>
        <translation>Objectif&#xa0;: toutes les capitales, la vôtre aussi.</translation>
    </message>
    <message>
        <source>The missions are revealed.</source>
        <translation>Les missions sont dévoilées.</translation>
    </message>
    <message>
        <source>Each player has a secret mission.</source>
        <translation>Chacun a une mission secrète.</translation>
    </message>
    <message>
        <source>Your mission: conquer</source>
        <translation>Mission&#xa0;: conquérir</translation>
    </message>
    <message>
        <source>Your mission: %1</source>
        <translation>Mission&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is out. New mission: %2</source>
        <translation>%1 est hors jeu. Nouvelle mission&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 At first: %2</source>
        <translation>%1 Au départ&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>RiskHandler</name>
    <message>
        <source>You are player %1, not player %2.</source>
        <translation>Vous êtes le joueur %1, pas le joueur %2.</translation>
    </message>
    <message>
        <source>Send JoinGame first.</source>
        <translation>Envoyez d’abord JoinGame.</translation>
    </message>
    <message>
        <source>You have joined already.</source>
        <translation>Vous avez déjà rejoint la partie.</translation>
    </message>
    <message>
        <source>Only whoever opened this table can start it.</source>
        <translation>Seule la personne qui a ouvert cette table peut lancer la partie.</translation>
    </message>
    <message>
        <source>Only the master, who joined first, starts the game.</source>
        <translation>Seul le maître du jeu, premier arrivé, lance la partie.</translation>
    </message>
    <message>
        <source>There is no country &quot;%1&quot;.</source>
        <translation>Le pays «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>Armies move from the attacking country into the conquered one first.</source>
        <translation>Des armées doivent d’abord passer du pays attaquant au pays conquis.</translation>
    </message>
</context>
<context>
    <name>RiskHints</name>
    <message>
        <source>Move %1 from %2 to %3.</source>
        <translation>Déplacez %1&#xa0;: %2 → %3.</translation>
    </message>
    <message>
        <source>Place %1 on %2.</source>
        <translation>%2&#xa0;: placez-y %1.</translation>
    </message>
    <message>
        <source>Claim %1.</source>
        <translation>Prenez ce territoire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Trade the marked cards for %1.</source>
        <translation>Échangez les cartes indiquées contre %1.</translation>
    </message>
    <message>
        <source>Go on to your attacks.</source>
        <translation>Passez à l’attaque.</translation>
    </message>
    <message>
        <source>Attack %1 from %2, with one roll.</source>
        <translation>Attaquez en un seul lancer&#xa0;: %2 → %1.</translation>
    </message>
    <message>
        <source>Attack %1 from %2, but keep %3.</source>
        <translation>Attaquez en gardant %3&#xa0;: %2 → %1.</translation>
    </message>
    <message>
        <source>Attack %1 from %2.</source>
        <translation>Attaquez&#xa0;: %2 → %1.</translation>
    </message>
    <message>
        <source>Defend %1 with two dice.</source>
        <translation>%1&#xa0;: défendez avec deux dés.</translation>
    </message>
    <message>
        <source>Defend %1 with one die.</source>
        <translation>%1&#xa0;: défendez avec un dé.</translation>
    </message>
    <message>
        <source>End your attacks.</source>
        <translation>Cessez vos attaques.</translation>
    </message>
</context>
<context>
    <name>RiskLook</name>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Officiel</translation>
    </message>
    <message>
        <source>Claim the land in turn, then conquer the world.</source>
        <translation>Prenez les territoires tour à tour, puis conquérez le monde.</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Départ rapide</translation>
    </message>
    <message>
        <source>The land is dealt, and defenders roll by themselves.</source>
        <translation>Les territoires sont distribués et la défense est automatique.</translation>
    </message>
    <message>
        <source>Rounds, then the most land wins</source>
        <translation>Manches, puis le plus vaste empire gagne</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Territories at the start</source>
        <translation>Territoires au départ</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Distribués</translation>
    </message>
    <message>
        <source>Claimed in turn</source>
        <translation>Pris tour à tour</translation>
    </message>
    <message>
        <source>Defender&apos;s dice</source>
        <translation>Dés du défenseur</translation>
    </message>
    <message>
        <source>Always the most</source>
        <translation>Toujours le maximum</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>Armies that move in</source>
        <translation>Armées d’occupation</translation>
    </message>
    <message>
        <source>One for each die</source>
        <translation>Une par dé</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Five cards must be traded</source>
        <translation>Échange obligatoire à cinq cartes</translation>
    </message>
    <message>
        <source>Choose how many armies or dice</source>
        <translation>Choisir le nombre d’armées ou de dés</translation>
    </message>
    <message>
        <source>Choose all armies, or half</source>
        <translation>Choisir toutes les armées, ou la moitié</translation>
    </message>
    <message>
        <source>Have the rest of your armies placed at the start</source>
        <translation>Au début, faire placer le reste de vos armées</translation>
    </message>
    <message>
        <source>Mark the next set of cards</source>
        <translation>Marquer la série de cartes suivante</translation>
    </message>
    <message>
        <source>Blitz instead of rolling once</source>
        <translation>Blitz au lieu d’un seul lancer</translation>
    </message>
    <message>
        <source>End your attacks, or keep your cards</source>
        <translation>Finir vos attaques, ou garder vos cartes</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Finir votre tour</translation>
    </message>
    <message>
        <source>Always defend with the most dice, or be asked</source>
        <translation>Toujours défendre avec tous les dés, ou choisir</translation>
    </message>
    <message>
        <source>Let go of a territory</source>
        <translation>Lâcher un territoire</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, see the whole world</source>
        <translation>Zoomer, dézoomer, voir le monde entier</translation>
    </message>
    <message>
        <source>Take back armies that are not confirmed</source>
        <translation>Reprendre des armées non confirmées</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Capitales</translation>
    </message>
    <message>
        <source>A quick start; whoever holds every capital wins.</source>
        <translation>Départ rapide&#xa0;; qui tient toutes les capitales gagne.</translation>
    </message>
    <message>
        <source>Secret missions</source>
        <translation>Missions secrètes</translation>
    </message>
    <message>
        <source>A quick start; each player has a secret goal.</source>
        <translation>Départ rapide&#xa0;; chacun a un objectif secret.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>The whole world</source>
        <translation>Le monde entier</translation>
    </message>
    <message>
        <source>Armies for a set</source>
        <translation>Armées par série</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>Croissantes</translation>
    </message>
    <message>
        <source>Fixed: 4, 6, 8 or 10</source>
        <translation>Fixes&#xa0;: 4, 6, 8 ou 10</translation>
    </message>
    <message>
        <source>Go to the territory of your next card</source>
        <translation>Aller au territoire de votre carte suivante</translation>
    </message>
    <message>
        <source>Light what your goal still lacks</source>
        <translation>Éclairer ce qui manque à votre objectif</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Partie courte</translation>
    </message>
    <message>
        <source>A quick start; after 8 rounds the most land wins.</source>
        <translation>Départ rapide&#xa0;; après 8 manches, le plus vaste empire gagne.</translation>
    </message>
</context>
<context>
    <name>RiskMapOverlay</name>
    <message>
        <source>Unclaimed</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>%1 (capital)</source>
        <translation>%1 (capitale)</translation>
    </message>
</context>
<context>
    <name>RiskOrderPanel</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Income: %1</source>
        <translation>Renforts&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next set: %1</source>
        <translation>Série suivante&#xa0;: %1</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Déployer</translation>
    </message>
    <message>
        <source>Reinforce</source>
        <translation>Renforcer</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Fortify</source>
        <translation>Fortifier</translation>
    </message>
    <message>
        <source>Fortify: one move, through your own territories.</source>
        <translation>Fortifier&#xa0;: un déplacement, à travers vos territoires.</translation>
    </message>
    <message>
        <source>When you are attacked</source>
        <translation>Quand on vous attaque</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Me demander</translation>
    </message>
    <message>
        <source>Always the most dice</source>
        <translation>Toujours le max. de dés</translation>
    </message>
    <message>
        <source>Armies on the map</source>
        <translation>Armées sur la carte</translation>
    </message>
    <message>
        <source>%1 to place</source>
        <translation>%1 à placer</translation>
    </message>
    <message>
        <source>%1. Each click places:</source>
        <translation>%1. Par clic&#xa0;:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>%1 to take %2</source>
        <translation>%2&#xa0;: %1 de chances</translation>
    </message>
    <message>
        <source>Win %1, lose %2</source>
        <translation>Gagner %1, perdre %2</translation>
    </message>
    <message>
        <source>Win both %1, one each %2, lose both %3</source>
        <translation>Deux gains %1, un partout %2, deux pertes %3</translation>
    </message>
    <message>
        <source>Blitz to the end, or roll once:</source>
        <translation>Blitz jusqu’au bout, ou un lancer&#xa0;:</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>3 dice</source>
        <translation>3 dés</translation>
    </message>
    <message>
        <source>2 dice</source>
        <translation>2 dés</translation>
    </message>
    <message>
        <source>1 die</source>
        <translation>1 dé</translation>
    </message>
    <message>
        <source>Moving: %1. Staying: %2.</source>
        <translation>Partent&#xa0;: %1. Restent&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Moitié</translation>
    </message>
    <message>
        <source>Sets: %1 to %2</source>
        <translation>Séries&#xa0;: %1 à %2</translation>
    </message>
</context>
<context>
    <name>RiskPlacementDraft</name>
    <message>
        <source>No armies are left. A right click or Backspace takes some back.</source>
        <translation>Il ne reste plus d’armées. Reprenez-en par clic droit ou Retour arrière.</translation>
    </message>
</context>
<context>
    <name>RiskPrompts</name>
    <message>
        <source>Place the rest for me</source>
        <translation>Placer le reste pour moi</translation>
    </message>
    <message>
        <source>%1 is yours. How many move in?</source>
        <translation>%1&#xa0;: c’est à vous&#xa0;! Combien d’armées y envoyer&#xa0;?</translation>
    </message>
    <message>
        <source>Move in %1</source>
        <translation>En envoyer %1</translation>
    </message>
    <message>
        <source>%1 is placing an army.</source>
        <translation>%1 place une armée.</translation>
    </message>
    <message>
        <source>%1 is reinforcing.</source>
        <translation>%1 place ses renforts.</translation>
    </message>
    <message>
        <source>%1 is defending %2.</source>
        <translation>%1 défend&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is attacking.</source>
        <translation>%1 attaque.</translation>
    </message>
    <message>
        <source>%1 is fortifying.</source>
        <translation>%1 fortifie.</translation>
    </message>
    <message>
        <source>Claim an empty territory.</source>
        <translation>Prenez un territoire libre.</translation>
    </message>
    <message>
        <source>Strengthen a territory of yours.</source>
        <translation>Renforcez un de vos territoires.</translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation>Prendre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Strengthen %1</source>
        <translation>Renforcer&#xa0;: %1</translation>
    </message>
    <message>
        <source>All armies are placed.</source>
        <translation>Toutes les armées sont placées.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>Start attacking</source>
        <translation>Passer à l’attaque</translation>
    </message>
    <message>
        <source>Choose your territories to place %1.</source>
        <translation>Choisissez vos territoires pour placer %1.</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>%2&#xa0;: en placer %1</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Keep the cards</source>
        <translation>Garder les cartes</translation>
    </message>
    <message>
        <source>Trade cards for %1</source>
        <translation>Échanger les cartes&#xa0;: +%1</translation>
    </message>
    <message>
        <source>End attacks</source>
        <translation>Cesser d’attaquer</translation>
    </message>
    <message>
        <source>Attack %1 from %2?</source>
        <translation>%2 → %1&#xa0;: attaquer&#xa0;?</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>No attack is likely to succeed.</source>
        <translation>Aucune attaque n’a de bonnes chances.</translation>
    </message>
    <message>
        <source>Choose a lit territory to attack it.</source>
        <translation>Choisissez un territoire éclairé à attaquer.</translation>
    </message>
    <message>
        <source>Choose a territory to attack from.</source>
        <translation>Choisissez le territoire d’où attaquer.</translation>
    </message>
    <message>
        <source>Aim at %1</source>
        <translation>Viser&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 attacks %2.</source>
        <translation>%1 attaque&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Defend with two dice</source>
        <translation>Défendre à deux dés</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Défendre</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dé</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>%1 → %2.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>En déplacer %1</translation>
    </message>
    <message>
        <source>Choose a territory to move armies from, or end your turn.</source>
        <translation>Choisissez d’où déplacer des armées, ou finissez votre tour.</translation>
    </message>
    <message>
        <source>Choose a lit territory to move armies there.</source>
        <translation>Choisissez un territoire éclairé où envoyer des armées.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Vers&#xa0;: %1</translation>
    </message>
    <message>
        <source>Claim a territory as your capital.</source>
        <translation>Prenez un territoire pour capitale.</translation>
    </message>
</context>
<context>
    <name>RiskSelection</name>
    <message>
        <source>You have no neighbour of it with two armies or more.</source>
        <translation>Aucun de vos territoires voisins n’a deux armées ou plus.</translation>
    </message>
    <message>
        <source>An attack needs two armies or more.</source>
        <translation>Il faut au moins deux armées pour attaquer.</translation>
    </message>
    <message>
        <source>All its neighbours are yours.</source>
        <translation>Tous ses voisins sont à vous.</translation>
    </message>
    <message>
        <source>None of its neighbours is yours.</source>
        <translation>Aucun de ses voisins n’est à vous.</translation>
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
        <translation>La description du salon donnée par l’hôte ne correspond pas à ses parties.</translation>
    </message>
</context>
<context>
    <name>RoomVotes</name>
    <message>
        <source>You are not in this room.</source>
        <translation>Vous n’êtes pas dans ce salon.</translation>
    </message>
    <message>
        <source>This game is not over yet.</source>
        <translation>Cette partie n’est pas encore finie.</translation>
    </message>
    <message>
        <source>The next game has already been chosen.</source>
        <translation>Le prochain jeu est déjà choisi.</translation>
    </message>
    <message>
        <source>That game is no longer proposed.</source>
        <translation>Ce jeu n’est plus proposé.</translation>
    </message>
    <message>
        <source>A proposal&apos;s settings may take %1 bytes.</source>
        <translation>Les réglages d’une proposition peuvent occuper %1 octets.</translation>
    </message>
    <message>
        <source>A room may have %1 proposals at a time.</source>
        <translation>Un salon peut avoir %1 propositions à la fois.</translation>
    </message>
    <message>
        <source>%1 has no count to end it by. Abandon it, or resign.</source>
        <translation>%1 n’a pas de décompte pour finir. Annulez la partie ou abandonnez.</translation>
    </message>
    <message>
        <source>Nobody has asked to end the game.</source>
        <translation>Personne n’a demandé à finir la partie.</translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>Give either &quot;level&quot; or &quot;userId&quot;.</source>
        <translation>Indiquez soit &quot;level&quot;, soit &quot;userId&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 up.</source>
        <translation>&quot;%1&quot; doit être un entier d’au moins %2.</translation>
    </message>
    <message>
        <source>%1 has no export format.</source>
        <translation>%1&#xa0;: pas de format d’export pour ce jeu.</translation>
    </message>
    <message>
        <source>There is no route %1 %2.</source>
        <translation>La route %1 %2 n’existe pas.</translation>
    </message>
    <message>
        <source>Nobody hosts this table, so a seat needs its code.</source>
        <translation>Cette table n’a pas d’hôte&#xa0;: il faut le code de la place.</translation>
    </message>
    <message>
        <source>You owe %1. Sell, mortgage or trade until you have it, or declare bankruptcy.</source>
        <translation>Vous devez %1. Vendez, hypothéquez ou échangez pour réunir la somme, ou déclarez faillite.</translation>
    </message>
</context>
<context>
    <name>RuleFault</name>
    <message>
        <source>This game has met a fault in the program. Its moves so far are saved.</source>
        <translation>Cette partie a rencontré une erreur du programme. Les coups joués sont enregistrés.</translation>
    </message>
</context>
<context>
    <name>RulesSummary</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Goes on after %1</source>
        <translation>Reprend après %1</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>House rules. %1</source>
        <translation>Règles maison. %1</translation>
    </message>
    <message>
        <source>A bot keeps the seat warm</source>
        <translation>Un bot garde sa place</translation>
    </message>
    <message>
        <source>Skip their turns</source>
        <translation>Passer ses tours</translation>
    </message>
    <message>
        <source>Wait for them</source>
        <translation>L’attendre</translation>
    </message>
    <message>
        <source>When a player is away</source>
        <translation>Si un joueur s’absente</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>Pas de minuteur</translation>
    </message>
    <message>
        <source>%1 seconds a move</source>
        <translation>%1 secondes par coup</translation>
    </message>
    <message>
        <source>%1 minutes a move</source>
        <translation>%1 minutes par coup</translation>
    </message>
    <message>
        <source>Turn timer, after which a bot moves</source>
        <translation>Minuteur, après lequel un bot joue</translation>
    </message>
</context>
<context>
    <name>SavedFacts</name>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>%1 bots: %2</source>
        <translation>%1 bots&#xa0;: %2</translation>
    </message>
    <message>
        <source>Only you so far</source>
        <translation>Vous seulement</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>En solitaire</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>Camp&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Pas commencée</translation>
    </message>
    <message>
        <source>In round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>At move %1</source>
        <translation>Coup %1</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>No person sits in that seat.</source>
        <translation>Aucune personne n’occupe cette place.</translation>
    </message>
</context>
<context>
    <name>SavedReader</name>
    <message>
        <source>This file is not a saved game.</source>
        <translation>Ce fichier n’est pas une partie enregistrée.</translation>
    </message>
    <message>
        <source>The reading was cancelled.</source>
        <translation>La lecture a été annulée.</translation>
    </message>
    <message>
        <source>The file holds an impossible game. %1</source>
        <translation>Le fichier contient une partie impossible. %1</translation>
    </message>
    <message>
        <source>It has more steps than the %1 that it announces.</source>
        <translation>Elle a plus d’étapes que les %1 annoncées.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The game would take more than %1 MiB to store.</source>
        <translation>La partie occuperait plus de %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>The file is from a newer version of LAN Games (format %1). Update to open it.</source>
        <translation>Le fichier vient d’une version plus récente de LAN Games (format %1). Faites la mise à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Its format has no version.</source>
        <translation>Son format n’a pas de version.</translation>
    </message>
    <message>
        <source>This version of LAN Games does not have the file&apos;s game, &quot;%1&quot;.</source>
        <translation>Cette version de LAN Games n’a pas le jeu du fichier, «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Its date is out of range.</source>
        <translation>Sa date est hors limites.</translation>
    </message>
    <message>
        <source>Its status does not fit its number of steps.</source>
        <translation>Son état ne correspond pas à son nombre d’étapes.</translation>
    </message>
    <message>
        <source>%1 is not played by %2.</source>
        <translation>%1&#xa0;: ce jeu ne se joue pas à %2.</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>Place %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Seat %1 has spaces around its name.</source>
        <translation>Le nom de la place %1 est entouré d’espaces.</translation>
    </message>
    <message>
        <source>Two players are named %1.</source>
        <translation>Deux joueurs s’appellent %1.</translation>
    </message>
    <message>
        <source>Seat %1 has a bad avatar.</source>
        <translation>L’avatar de la place %1 est incorrect.</translation>
    </message>
    <message>
        <source>%1 cannot be played by an engine.</source>
        <translation>%1&#xa0;: un moteur ne peut pas jouer à ce jeu.</translation>
    </message>
    <message>
        <source>It comes after the end of the game.</source>
        <translation>Elle vient après la fin de la partie.</translation>
    </message>
    <message>
        <source>It goes back to no earlier step.</source>
        <translation>Elle ne renvoie à aucune étape antérieure.</translation>
    </message>
    <message>
        <source>Step %1 stands in its place.</source>
        <translation>L’étape %1 se trouve à sa place.</translation>
    </message>
    <message>
        <source>Its events are missing.</source>
        <translation>Ses événements sont absents.</translation>
    </message>
    <message>
        <source>A notice has a bad name.</source>
        <translation>Une annonce a un nom incorrect.</translation>
    </message>
    <message>
        <source>An event names something that the game does not have.</source>
        <translation>Un événement cite un élément absent du jeu.</translation>
    </message>
    <message>
        <source>The file is cut short: it has %1 of its %2 steps.</source>
        <translation>Le fichier est tronqué&#xa0;: il contient %1 de ses %2 étapes.</translation>
    </message>
    <message>
        <source>Its status does not fit its last step.</source>
        <translation>Son état ne correspond pas à sa dernière étape.</translation>
    </message>
</context>
<context>
    <name>SceneForm</name>
    <message>
        <source>Type a number.</source>
        <translation>Tapez un nombre.</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Touche&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>tous les dés</translation>
    </message>
    <message>
        <source>four in a row: %1</source>
        <translation>suite de 4&#xa0;: %1</translation>
    </message>
    <message>
        <source>five in a row: %1</source>
        <translation>suite de 5&#xa0;: %1</translation>
    </message>
    <message>
        <source>five alike: %1</source>
        <translation>5 identiques&#xa0;: %1</translation>
    </message>
    <message>
        <source>their sum</source>
        <translation>leur somme</translation>
    </message>
    <message>
        <source>Upper bonus</source>
        <translation>Bonus du haut</translation>
    </message>
    <message>
        <source>Yahtzee bonus</source>
        <translation>Bonus Yahtzee</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 chacun</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Scores finaux</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>0?</source>
        <translation>0&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Scoresheet</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>The game is over in this position. Step back to play on.</source>
        <translation>La partie est finie dans cette position. Reculez pour continuer.</translation>
    </message>
</context>
<context>
    <name>SeatDialog</name>
    <message>
        <source>Open a saved game</source>
        <translation>Ouvrir une partie enregistrée</translation>
    </message>
    <message>
        <source>None: I only host</source>
        <translation>Aucune&#xa0;: j’héberge seulement</translation>
    </message>
    <message>
        <source>Host this game</source>
        <translation>Héberger cette partie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1: which seat is yours?</source>
        <translation>%1&#xa0;: quelle est votre place&#xa0;?</translation>
    </message>
    <message>
        <source>Friends who join from the same computers get their seats back. Anyone else asks you. You can also give a seat to someone else, or to a bot.</source>
        <translation>Vos amis retrouvent leur place s’ils viennent du même ordinateur. Les autres vous la demandent. Vous pouvez aussi donner une place à quelqu’un d’autre, ou à un bot.</translation>
    </message>
</context>
<context>
    <name>SeatRules</name>
    <message>
        <source>That player has no seat at this table.</source>
        <translation>Ce joueur n’a pas de place à cette table.</translation>
    </message>
    <message>
        <source>%1 is here, and keeps the seat.</source>
        <translation>%1 est là et garde sa place.</translation>
    </message>
    <message>
        <source>%1 is out of the game.</source>
        <translation>%1 est hors jeu.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>La table est complète.</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>No free seat at this table has that code.</source>
        <translation>Aucune place libre à cette table n’a ce code.</translation>
    </message>
    <message>
        <source>You no longer have a seat at this table.</source>
        <translation>Vous n’avez plus de place à cette table.</translation>
    </message>
</context>
<context>
    <name>SeatingOptions</name>
    <message>
        <source>it must be from %1 to %2.</source>
        <translation>la valeur doit être comprise entre %1 et %2.</translation>
    </message>
    <message>
        <source>it cannot contain &lt;, &gt;, &amp; or quotes.</source>
        <translation>les signes &lt;, &gt;, &amp; et les guillemets ne sont pas permis.</translation>
    </message>
    <message>
        <source>it must be a colour like #e74c3c.</source>
        <translation>il faut une couleur comme #e74c3c.</translation>
    </message>
    <message>
        <source>it may have up to %1 entries.</source>
        <translation>%1 entrées au plus sont permises.</translation>
    </message>
</context>
<context>
    <name>SecondTry</name>
    <message>
        <source>Nobody decided anything here. Choose an earlier position.</source>
        <translation>Personne n’a rien décidé ici. Choisissez une position antérieure.</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>Your turn: roll the dice.</source>
        <translation>À vous&#xa0;: lancez les dés.</translation>
    </message>
    <message>
        <source>%1 brings %2, and a bonus of %3.</source>
        <translation>La case %1 rapporte %2, plus un bonus de %3.</translation>
    </message>
    <message>
        <source>Five alike! Choose a box.</source>
        <translation>Cinq dés identiques&#xa0;! Choisissez une case.</translation>
    </message>
    <message>
        <source>No roll is left. Choose a box on the sheet.</source>
        <translation>Plus de lancer. Choisissez une case sur la feuille.</translation>
    </message>
    <message>
        <source>Click the dice to hold and roll again, or choose a box.</source>
        <translation>Cliquez sur les dés à garder et relancez, ou choisissez une case.</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>none</source>
        <translation>aucune</translation>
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
        <translation>%1 + %2&#xa0;s par coup</translation>
    </message>
    <message>
        <source>Start position (FEN)</source>
        <translation>Position de départ (FEN)</translation>
    </message>
    <message>
        <source>The usual start</source>
        <translation>Position habituelle</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>the host&apos;s own</source>
        <translation>au choix de l’hôte</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>Choose a UCI engine</source>
        <translation>Choisir un moteur UCI</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>En choisir un autre</translation>
    </message>
    <message>
        <source>Use an installed UCI engine</source>
        <translation>Utiliser un moteur UCI installé</translation>
    </message>
    <message>
        <source>Choose a UCI engine…</source>
        <translation>Choisir un moteur UCI…</translation>
    </message>
    <message>
        <source>UCI engine: %1…</source>
        <translation>Moteur UCI&#xa0;: %1…</translation>
    </message>
    <message>
        <source>UCI engine: %1 (missing)…</source>
        <translation>Moteur UCI&#xa0;: %1 (introuvable)…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Colours as the system</source>
        <translation>Couleurs du système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Slow animations</source>
        <translation>Animations lentes</translation>
    </message>
    <message>
        <source>Normal animations</source>
        <translation>Animations normales</translation>
    </message>
    <message>
        <source>Fast animations</source>
        <translation>Animations rapides</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Animations réduites</translation>
    </message>
</context>
<context>
    <name>SideName</name>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
</context>
<context>
    <name>SquarePainter</name>
    <message>
        <source>no rent</source>
        <translation>sans loyer</translation>
    </message>
    <message>
        <source>%1× dice</source>
        <translation>%1× les dés</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Jusqu’à %1</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>Payez %1</translation>
    </message>
    <message>
        <source>Collect %1</source>
        <translation>Recevez %1</translation>
    </message>
    <message>
        <source>Jackpot %1</source>
        <translation>Cagnotte %1</translation>
    </message>
    <message>
        <source>Pass %1, land %2</source>
        <translation>%1, arrêt %2</translation>
    </message>
</context>
<context>
    <name>StartMoves</name>
    <message>
        <source>it takes at most %1 entries.</source>
        <translation>il faut au plus %1 entrées.</translation>
    </message>
    <message>
        <source>it takes at most %1 bytes.</source>
        <translation>il accepte au plus %1 octets.</translation>
    </message>
</context>
<context>
    <name>StepHistory</name>
    <message>
        <source>There is no move to take back.</source>
        <translation>Il n’y a aucun coup à annuler.</translation>
    </message>
</context>
<context>
    <name>StepPlanner</name>
    <message numerus="yes">
        <source>The game needs at least %n players.</source>
        <translation>
            <numerusform>Il faut au moins %n joueur.</numerusform>
            <numerusform>Il faut au moins %n joueurs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StyleNames</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losange</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexagone</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Croix</translation>
    </message>
</context>
<context>
    <name>TableConnections</name>
    <message>
        <source>A newcomer must be watching the table, without a seat.</source>
        <translation>Pour reprendre une place, il faut regarder la table sans y jouer.</translation>
    </message>
    <message>
        <source>You have taken this seat from another window.</source>
        <translation>Vous avez pris cette place depuis une autre fenêtre.</translation>
    </message>
    <message>
        <source>This table does not allow spectators.</source>
        <translation>Cette table n’accepte pas de spectateurs.</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>Le message est vide.</translation>
    </message>
</context>
<context>
    <name>TableEvent</name>
    <message>
        <source>The game begins.</source>
        <translation>La partie commence.</translation>
    </message>
    <message>
        <source>%1 is at the table.</source>
        <translation>%1 s’installe à la table.</translation>
    </message>
    <message>
        <source>%1 left the table.</source>
        <translation>%1 quitte la table.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 s’absente.</translation>
    </message>
    <message>
        <source>%1 is watching.</source>
        <translation>%1 regarde.</translation>
    </message>
    <message>
        <source>%1 stopped watching.</source>
        <translation>%1 ne regarde plus.</translation>
    </message>
    <message>
        <source>%1 is away and was skipped.</source>
        <translation>%1 n’est pas là et passe son tour.</translation>
    </message>
    <message>
        <source>A bot plays until %1 is back.</source>
        <translation>Un bot remplace %1 jusqu’à son retour.</translation>
    </message>
    <message>
        <source>%1 saved and paused the game.</source>
        <translation>%1 enregistre la partie et la met en pause.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>La partie reprend.</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>%1 veut continuer.</translation>
    </message>
    <message>
        <source>%1 takes over a seat.</source>
        <translation>%1 reprend une place.</translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <translation>%1 annule un coup.</translation>
    </message>
    <message>
        <source>The host&apos;s disk is full or cannot be written to. Play goes on once it can.</source>
        <translation>Le disque de l’hôte est plein ou inaccessible en écriture. La partie reprendra dès que possible.</translation>
    </message>
    <message>
        <source>The engine has stopped answering. The built-in bot plays on for %1.</source>
        <translation>Le moteur ne répond plus. Le bot intégré continue pour %1.</translation>
    </message>
    <message>
        <source>The game is paused, because of a fault in the program. Its moves so far are saved.</source>
        <translation>La partie est en pause à cause d’une erreur du programme. Les coups joués sont enregistrés.</translation>
    </message>
    <message>
        <source>%1 changed the table.</source>
        <translation>%1 a modifié la table.</translation>
    </message>
    <message>
        <source>%1 proposes the next game.</source>
        <translation>%1 propose le prochain jeu.</translation>
    </message>
    <message>
        <source>%1 has voted.</source>
        <translation>%1 a voté.</translation>
    </message>
    <message>
        <source>%1 asks to end the game.</source>
        <translation>%1 demande à finir la partie.</translation>
    </message>
    <message>
        <source>%1 would rather finish the game.</source>
        <translation>%1 préfère jouer jusqu’au bout.</translation>
    </message>
    <message>
        <source>The game is abandoned, and counts for nobody.</source>
        <translation>La partie est annulée et ne compte pour personne.</translation>
    </message>
    <message>
        <source>%1 calls a break.</source>
        <translation>%1 demande une pause.</translation>
    </message>
    <message>
        <source>%1 ends the break.</source>
        <translation>%1 met fin à la pause.</translation>
    </message>
    <message>
        <source>%1 calls the last round.</source>
        <translation>%1 annonce le dernier tour.</translation>
    </message>
    <message>
        <source>%1 is waiting for the next move.</source>
        <translation>%1 attend le prochain coup.</translation>
    </message>
    <message>
        <source>%1 is out of time, and a bot makes this move.</source>
        <translation>Le temps de %1 est écoulé, un bot joue ce coup.</translation>
    </message>
    <message>
        <source>%1 asks to take back a move.</source>
        <translation>%1 demande à reprendre un coup.</translation>
    </message>
    <message>
        <source>%1 says that the move stands.</source>
        <translation>%1 dit que le coup est maintenu.</translation>
    </message>
    <message>
        <source>%1 was removed from the table.</source>
        <translation>%1 a dû quitter la table.</translation>
    </message>
    <message>
        <source>%1 is muted.</source>
        <translation>%1 est en sourdine.</translation>
    </message>
    <message>
        <source>%1 can chat again.</source>
        <translation>%1 peut de nouveau discuter.</translation>
    </message>
    <message>
        <source>%1 is asked to take over as host.</source>
        <translation>On demande à %1 de devenir l’hôte.</translation>
    </message>
    <message>
        <source>The room is moving to %1&apos;s computer.</source>
        <translation>Le salon passe sur l’ordinateur de %1.</translation>
    </message>
    <message>
        <source>The room stays on this host.</source>
        <translation>Le salon reste chez cet hôte.</translation>
    </message>
    <message>
        <source>The room has moved to %1&apos;s computer.</source>
        <translation>Le salon est passé sur l’ordinateur de %1.</translation>
    </message>
    <message>
        <source>%1 is now the host.</source>
        <translation>%1 est maintenant l’hôte.</translation>
    </message>
    <message>
        <source>The game ends early, and whoever leads wins.</source>
        <translation>La partie s’arrête ici, et celui qui mène gagne.</translation>
    </message>
    <message>
        <source>%1 may use hints.</source>
        <translation>%1 peut demander des conseils.</translation>
    </message>
    <message>
        <source>%1 plays without hints.</source>
        <translation>%1 joue sans conseils.</translation>
    </message>
</context>
<context>
    <name>TableMessages</name>
    <message>
        <source>There is no such game on this host.</source>
        <translation>Cette partie n’existe pas chez cet hôte.</translation>
    </message>
    <message>
        <source>Only the table&apos;s host can do that.</source>
        <translation>Seul l’hôte de la table peut faire cela.</translation>
    </message>
    <message>
        <source>The game has already started.</source>
        <translation>La partie a déjà commencé.</translation>
    </message>
    <message>
        <source>The game is paused. Join it again to go on.</source>
        <translation>La partie est en pause. Rejoignez-la pour continuer.</translation>
    </message>
    <message>
        <source>The game has not started yet.</source>
        <translation>La partie n’a pas encore commencé.</translation>
    </message>
    <message>
        <source>The room has moved to %1&apos;s computer.</source>
        <translation>Le salon est passé sur l’ordinateur de %1.</translation>
    </message>
    <message>
        <source>The room is moving to another computer. Wait a moment.</source>
        <translation>Le salon passe sur un autre ordinateur. Patientez un instant.</translation>
    </message>
    <message>
        <source>The table is on a break.</source>
        <translation>La table fait une pause.</translation>
    </message>
    <message>
        <source>You have no seat at this table.</source>
        <translation>Vous n’avez pas de place à cette table.</translation>
    </message>
    <message>
        <source>The table&apos;s host has muted you.</source>
        <translation>L’hôte de la table vous a mis en sourdine.</translation>
    </message>
    <message>
        <source>The table&apos;s host has removed you from this table.</source>
        <translation>L’hôte vous a exclu de cette table.</translation>
    </message>
    <message>
        <source>You are out of the game. Those who still play decide.</source>
        <translation>Vous êtes hors jeu. Ceux qui jouent encore décident.</translation>
    </message>
</context>
<context>
    <name>TableName</name>
    <message>
        <source>%1&apos;s table</source>
        <translation>Chez %1</translation>
    </message>
    <message>
        <source>Solo game</source>
        <translation>Partie solo</translation>
    </message>
    <message>
        <source>Chess room</source>
        <translation>Salon d’échecs</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Table ouverte</translation>
    </message>
</context>
<context>
    <name>TableStatus</name>
    <message>
        <source>%1 of %2 seats taken</source>
        <translation>Places prises&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Choosing the next game</source>
        <translation>Choix du prochain jeu</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En cours</translation>
    </message>
</context>
<context>
    <name>Takebacks</name>
    <message>
        <source>That move cannot be taken back: it, or one after it, drew dice or a card, or showed a secret.</source>
        <translation>Ce coup ne peut pas être repris : lui ou un suivant a lancé des dés, tiré une carte ou révélé un secret.</translation>
    </message>
    <message>
        <source>That move cannot be taken back: a player has left the game since.</source>
        <translation>Ce coup ne peut pas être repris : quelqu’un a quitté la partie depuis.</translation>
    </message>
    <message>
        <source>A request to take back a move is already open.</source>
        <translation>Une demande de reprise de coup est déjà en cours.</translation>
    </message>
    <message>
        <source>Nobody has asked to take back a move.</source>
        <translation>Personne n’a demandé à reprendre un coup.</translation>
    </message>
    <message>
        <source>The other players answer your request.</source>
        <translation>Ce sont les autres joueurs qui répondent à votre demande.</translation>
    </message>
</context>
<context>
    <name>TicTacToe</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Morpion</translation>
    </message>
    <message>
        <source>Crosses against noughts: the first with three in a row wins.</source>
        <translation>Croix contre ronds&#xa0;: alignez-en trois avant l’autre pour gagner.</translation>
    </message>
    <message>
        <source>so long a line does not fit on the board.</source>
        <translation>une ligne si longue ne tient pas dans la grille.</translation>
    </message>
    <message>
        <source>That row and column are not on the board.</source>
        <translation>Cette case est hors de la grille.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>Cette case est occupée.</translation>
    </message>
    <message>
        <source>%1 marked row %2, column %3.</source>
        <translation>%1 joue ligne %2, colonne %3.</translation>
    </message>
    <message>
        <source>Mark row %1, column %2</source>
        <translation>Jouer ligne %1, colonne %2</translation>
    </message>
</context>
<context>
    <name>TicTacToeBoard</name>
    <message>
        <source>Mark row %1, column %2.</source>
        <translation>Jouez ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>%1 is choosing a square.</source>
        <translation>%1 choisit une case.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn: draw a cross, and get %n in a row.</source>
        <translation>
            <numerusform>À vous&#xa0;: tracez une croix et alignez-en %n.</numerusform>
            <numerusform>À vous&#xa0;: tracez une croix et alignez-en %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn: draw a nought, and get %n in a row.</source>
        <translation>
            <numerusform>À vous&#xa0;: tracez un rond et alignez-en %n.</numerusform>
            <numerusform>À vous&#xa0;: tracez un rond et alignez-en %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark row %1, column %2</source>
        <translation>Jouer ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Crosses · open lines: %1</source>
        <translation>Croix · lignes ouvertes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Noughts · open lines: %1</source>
        <translation>Ronds · lignes ouvertes&#xa0;: %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>croix</translation>
    </message>
    <message>
        <source>nought</source>
        <translation>rond</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>You draw the crosses.</source>
        <translation>Vous tracez les croix.</translation>
    </message>
    <message>
        <source>You draw the noughts.</source>
        <translation>Vous tracez les ronds.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Get %1 of your marks in a line to win: across, down or slanting.</source>
        <translation>Alignez %1 de vos marques pour gagner&#xa0;: en largeur, en hauteur ou en biais.</translation>
    </message>
    <message>
        <source>Click an empty square to draw your mark. Then it is the other player&apos;s turn.</source>
        <translation>Cliquez sur une case vide pour y tracer votre marque. Ensuite, c’est à votre adversaire.</translation>
    </message>
    <message>
        <source>You need only one more mark for a line. Put it here to win!</source>
        <translation>Il ne vous manque qu’une marque pour une ligne. Mettez-la ici pour gagner&#xa0;!</translation>
    </message>
    <message>
        <source>Watch out! The other player needs only one more mark. Put yours there first.</source>
        <translation>Attention&#xa0;! Il ne manque qu’une marque à votre adversaire. Mettez-y la vôtre d’abord.</translation>
    </message>
    <message>
        <source>Few squares are left. If they fill up and nobody has a line, it is a draw.</source>
        <translation>Il reste peu de cases. Si elles se remplissent sans aucune ligne, c’est match nul.</translation>
    </message>
</context>
<context>
    <name>TicTacToeLook</name>
    <message>
        <source>Lines still open</source>
        <translation>Lignes encore ouvertes</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Officiel</translation>
    </message>
    <message>
        <source>Three by three, three in a row.</source>
        <translation>Trois sur trois, trois à aligner.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Quatre à la suite</translation>
    </message>
    <message>
        <source>Five by five, with room for a trap.</source>
        <translation>Cinq sur cinq, de quoi tendre un piège.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinq à la suite</translation>
    </message>
    <message>
        <source>Ten by ten, in the manner of Gomoku.</source>
        <translation>Dix sur dix, à la façon du gomoku.</translation>
    </message>
    <message>
        <source>Squares on a side</source>
        <translation>Cases par côté</translation>
    </message>
    <message>
        <source>Marks in a row to win</source>
        <translation>Symboles à aligner pour gagner</translation>
    </message>
</context>
<context>
    <name>TicTacToeReviewer</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Row %1, column %2 would have won at once.</source>
        <translation>La ligne %1, colonne %2 aurait gagné tout de suite.</translation>
    </message>
    <message>
        <source>This lets %1 win in row %2, column %3.</source>
        <translation>Cela permet à %1 de gagner ligne %2, colonne %3.</translation>
    </message>
    <message>
        <source>This lets %1 make two threats at once, in row %2, column %3.</source>
        <translation>Cela permet à %1 de créer deux menaces à la fois, ligne %2, colonne %3.</translation>
    </message>
    <message>
        <source>Row %1, column %2 would have won, with two threats at once.</source>
        <translation>La ligne %1, colonne %2 aurait gagné, avec deux menaces à la fois.</translation>
    </message>
    <message>
        <source>With best play row %2, column %3 wins, but now %1 can force a win.</source>
        <translation>Avec le meilleur jeu, la ligne %2, colonne %3 gagne, mais %1 peut maintenant forcer le gain.</translation>
    </message>
    <message>
        <source>Now %1 can force a win, and row %2, column %3 would have kept the game open.</source>
        <translation>%1 peut maintenant forcer le gain, alors que la ligne %2, colonne %3 aurait laissé la partie ouverte.</translation>
    </message>
    <message>
        <source>With best play, row %1, column %2 would have won.</source>
        <translation>Avec le meilleur jeu, la ligne %1, colonne %2 aurait gagné.</translation>
    </message>
    <message>
        <source>Row %1, column %2 would have given better chances.</source>
        <translation>La ligne %1, colonne %2 aurait donné de meilleures chances.</translation>
    </message>
</context>
<context>
    <name>TlsIdentity</name>
    <message>
        <source>Connections cannot be encrypted: Qt&apos;s TLS plugin or OpenSSL 3 is missing.</source>
        <translation>Les connexions ne peuvent pas être chiffrées&#xa0;: il manque le module TLS de Qt ou OpenSSL 3.</translation>
    </message>
    <message>
        <source>This computer&apos;s key was damaged, and is kept as %1. No game is lost. Friends will be told that the key has changed, and must accept the new one.</source>
        <translation>La clé de cet ordinateur était endommagée et est conservée sous %1. Aucune partie n’est perdue. Vos amis seront avertis du changement de clé et devront accepter la nouvelle.</translation>
    </message>
    <message>
        <source>The key %1 cannot be read or written. Until it can, this computer has another key at each start.</source>
        <translation>La clé %1 ne peut être ni lue ni écrite. D’ici là, cet ordinateur aura une autre clé à chaque démarrage.</translation>
    </message>
</context>
<context>
    <name>TradePanel</name>
    <message>
        <source>Trade with</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>You give</source>
        <translation>Vous donnez</translation>
    </message>
    <message>
        <source>You get</source>
        <translation>Vous recevez</translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation>Vous avez %1</translation>
    </message>
    <message>
        <source>No deeds</source>
        <translation>Aucun titre</translation>
    </message>
    <message>
        <source>Jail cards: %1 of %2</source>
        <translation>Cartes Prison&#xa0;: %1/%2</translation>
    </message>
    <message>
        <source>Send offer</source>
        <translation>Proposer</translation>
    </message>
    <message>
        <source>Click deeds, here or on the board, and add cash.</source>
        <translation>Cliquez sur des titres, ici ou sur le plateau, et ajoutez de l’argent.</translation>
    </message>
    <message>
        <source>You give %1 for %2.</source>
        <translation>Vous donnez %1 contre %2.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Jail cards: %1</source>
        <translation>Cartes Prison&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Your offer to %1</source>
        <translation>Votre offre à %1</translation>
    </message>
    <message>
        <source>An offer from %1</source>
        <translation>%1 vous fait une offre</translation>
    </message>
    <message>
        <source>%1 gets</source>
        <translation>%1 reçoit</translation>
    </message>
    <message>
        <source>Withdraw offer</source>
        <translation>Retirer l’offre</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Négocier</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
    <message>
        <source>The offer from %1 stands until you send your counter.</source>
        <translation>L’offre de %1 tient jusqu’à l’envoi de la vôtre.</translation>
    </message>
    <message>
        <source>Send counter</source>
        <translation>Contre-proposer</translation>
    </message>
    <message>
        <source>%1 In the trade.</source>
        <translation>%1 Dans l’échange.</translation>
    </message>
</context>
<context>
    <name>TradeSummary</name>
    <message>
        <source>You complete the %1 group.</source>
        <translation>Vous complétez le groupe %1.</translation>
    </message>
    <message>
        <source>%1 completes the %2 group.</source>
        <translation>%1 complète le groupe %2.</translation>
    </message>
    <message>
        <source>You pay %1 mortgage interest.</source>
        <translation>Vous payez %1 d’intérêts d’hypothèque.</translation>
    </message>
    <message>
        <source>%1 pays %2 mortgage interest.</source>
        <translation>%1 paie %2 d’intérêts d’hypothèque.</translation>
    </message>
</context>
<context>
    <name>UciAnalyser</name>
    <message>
        <source>The engine &quot;%1&quot; answered with an illegal move.</source>
        <translation>Le moteur «&#xa0;%1&#xa0;» a répondu par un coup illégal.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; gave no score.</source>
        <translation>Le moteur «&#xa0;%1&#xa0;» n’a donné aucune évaluation.</translation>
    </message>
</context>
<context>
    <name>UciEngine</name>
    <message>
        <source>The engine &quot;%1&quot; answered with an illegal move.</source>
        <translation>Le moteur «&#xa0;%1&#xa0;» a répondu par un coup illégal.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; does not play Chess960.</source>
        <translation>Le moteur «&#xa0;%1&#xa0;» ne joue pas aux Échecs 960.</translation>
    </message>
</context>
<context>
    <name>UciGo</name>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 doit être un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>Unknown limit &quot;%1&quot;.</source>
        <translation>Limite inconnue&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The count was stopped.</source>
        <translation>Le comptage a été arrêté.</translation>
    </message>
</context>
<context>
    <name>UciSession</name>
    <message>
        <source>Unknown command &quot;%1&quot;.</source>
        <translation>Commande inconnue&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Bad FEN: %1</source>
        <translation>FEN incorrecte&#xa0;: %1</translation>
    </message>
    <message>
        <source>A position is &quot;startpos&quot; or &quot;fen&quot; and a FEN, then perhaps &quot;moves&quot;.</source>
        <translation>Une position s’écrit «&#xa0;startpos&#xa0;», ou «&#xa0;fen&#xa0;» et une FEN, puis éventuellement «&#xa0;moves&#xa0;».</translation>
    </message>
    <message>
        <source>UCI_Chess960 must be true or false in &quot;%1&quot;.</source>
        <translation>UCI_Chess960 doit valoir true ou false dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Unknown option in &quot;%1&quot;. There are Level and UCI_Chess960.</source>
        <translation>Option inconnue dans «&#xa0;%1&#xa0;». Il existe Level et UCI_Chess960.</translation>
    </message>
    <message>
        <source>The last position was refused, so there is no move.</source>
        <translation>La dernière position a été refusée, il n’y a donc pas de coup.</translation>
    </message>
    <message>
        <source>Level must be easy, medium, hard or 1 to 10 in &quot;%1&quot;.</source>
        <translation>Level doit valoir easy, medium, hard ou de 1 à 10 dans «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>UserText</name>
    <message>
        <source>A name cannot hold line breaks or control characters.</source>
        <translation>Un nom ne peut contenir ni saut de ligne ni caractère de contrôle.</translation>
    </message>
    <message>
        <source>A player&apos;s name has %1 to %2 characters.</source>
        <translation>Un nom de joueur compte de %1 à %2 caractères.</translation>
    </message>
    <message>
        <source>A table&apos;s name has %1 to %2 characters.</source>
        <translation>Un nom de table compte de %1 à %2 caractères.</translation>
    </message>
    <message>
        <source>A name needs a character that can be seen.</source>
        <translation>Un nom doit contenir un caractère visible.</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Board games with friends on this network</source>
        <translation>Des jeux de société entre amis sur ce réseau</translation>
    </message>
    <message>
        <source>Join table</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>This host has a passcode, so its tables are not listed here.</source>
        <translation>Cet hôte a un code d’accès, ses tables ne sont donc pas affichées ici.</translation>
    </message>
    <message>
        <source>No table is open at the moment.</source>
        <translation>Aucune table n’est ouverte pour le moment.</translation>
    </message>
    <message>
        <source>Open LAN Games</source>
        <translation>Ouvrir LAN Games</translation>
    </message>
    <message>
        <source>Open tables</source>
        <translation>Tables ouvertes</translation>
    </message>
    <message>
        <source>Install LAN Games on your computer. The games are played there, not in the browser.</source>
        <translation>Installez LAN Games sur votre ordinateur. On y joue là, et non dans le navigateur.</translation>
    </message>
    <message>
        <source>Click a button above, and let the browser open LAN Games.</source>
        <translation>Cliquez sur un bouton ci-dessus et laissez le navigateur ouvrir LAN Games.</translation>
    </message>
    <message>
        <source>If nothing opens, start LAN Games and type %1 into its address box.</source>
        <translation>Si rien ne s’ouvre, lancez LAN Games et saisissez %1 dans son champ d’adresse.</translation>
    </message>
    <message>
        <source>Host&apos;s key: %1</source>
        <translation>Clé de l’hôte&#xa0;: %1</translation>
    </message>
    <message>
        <source>How to join</source>
        <translation>Comment rejoindre</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>About LAN Games</source>
        <translation>À propos de LAN Games</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Ouvrir un fichier de partie…</translation>
    </message>
</context>
<context>
    <name>Wire</name>
    <message>
        <source>Unknown event &quot;%1&quot;.</source>
        <translation>Événement inconnu&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Yahtzee</name>
    <message>
        <source>Roll again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>%1 scored %2 in %3 with %4.</source>
        <translation>%1 marque %2 dans la case %3 avec %4.</translation>
    </message>
    <message>
        <source>Another Yahtzee brings %1 more!</source>
        <translation>Un Yahtzee de plus rapporte encore %1&#xa0;!</translation>
    </message>
    <message>
        <source>That earns the upper bonus of %1.</source>
        <translation>Cela donne le bonus du haut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 ended with a total of %2.</source>
        <translation>%1 termine avec un total de %2.</translation>
    </message>
    <message>
        <source>Yahtzee</source>
        <translation>Yahtzee</translation>
    </message>
    <message>
        <source>Five dice, three rolls, and thirteen boxes to fill.</source>
        <translation>Cinq dés, trois lancers et treize cases à remplir.</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>You have no roll left. Choose a box.</source>
        <translation>Vous n’avez plus de lancer. Choisissez une case.</translation>
    </message>
    <message>
        <source>The first roll of a turn takes all five dice.</source>
        <translation>Le premier lancer d’un tour se fait avec les cinq dés.</translation>
    </message>
    <message>
        <source>Roll the dice first.</source>
        <translation>Lancez d’abord les dés.</translation>
    </message>
    <message>
        <source>That box is already filled.</source>
        <translation>Cette case est déjà remplie.</translation>
    </message>
    <message>
        <source>This Yahtzee must go in the upper box of its number.</source>
        <translation>Ce Yahtzee doit aller dans la case du haut de son chiffre.</translation>
    </message>
    <message>
        <source>This Yahtzee must go in an open lower box.</source>
        <translation>Ce Yahtzee doit aller dans une case libre du bas.</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Quatre</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cinq</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Six</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Brelan</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Petite suite</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Grande suite</translation>
    </message>
    <message>
        <source>Yahtzee</source>
        <comment>the box</comment>
        <translation>Yahtzee</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>ones</source>
        <translation>1</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>2</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>3</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>4</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>5</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>6</translation>
    </message>
    <message>
        <source>Rolling all five dice again is worth %1 points more.</source>
        <translation>Relancer les cinq dés vaut %1 points de plus.</translation>
    </message>
    <message>
        <source>Holding just one %1 is worth %2 points more.</source>
        <translation>Ne garder qu’un %1 vaut %2 points de plus.</translation>
    </message>
    <message>
        <source>Holding %1 is worth %2 points more.</source>
        <translation>Garder %1 vaut %2 points de plus.</translation>
    </message>
    <message>
        <source>Holding the two %1 is worth %2 points more.</source>
        <translation>Garder la paire de %1 vaut %2 points de plus.</translation>
    </message>
    <message>
        <source>Holding the three %1 is worth %2 points more.</source>
        <translation>Garder le brelan de %1 vaut %2 points de plus.</translation>
    </message>
    <message>
        <source>Holding the four %1 is worth %2 points more.</source>
        <translation>Garder le carré de %1 vaut %2 points de plus.</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Relancer les cinq</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>Garder %1</translation>
    </message>
    <message>
        <source>Scoring %1 in %2 is worth %3 points more over the whole game.</source>
        <translation>Inscrire %1 dans %2 vaut %3 points de plus sur toute la partie.</translation>
    </message>
</context>
<context>
    <name>YahtzeeBoard</name>
    <message>
        <source>%1 is rolling.</source>
        <translation>%1 lance les dés.</translation>
    </message>
    <message>
        <source>%1 is choosing a box.</source>
        <translation>%1 choisit une case.</translation>
    </message>
    <message>
        <source>A zero in %1? Click it again, or press Space.</source>
        <translation>Un zéro dans la case %1&#xa0;? Recliquez, ou appuyez sur Espace.</translation>
    </message>
    <message>
        <source>Take the zero</source>
        <translation>Marquer zéro</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Roll all again</source>
        <translation>Tout relancer</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Roll one die</source>
        <translation>Lancer un dé</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Lancer %n dé</numerusform>
            <numerusform>Lancer %n dés</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Marquer</translation>
    </message>
    <message>
        <source>For a zero, click the box, or use the arrows and Return.</source>
        <translation>Pour un zéro, cliquez sur la case, ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>Score %1 in %2</source>
        <translation>Marquer %1 (%2)</translation>
    </message>
    <message>
        <source>You are holding all five dice. Release one, or choose a box.</source>
        <translation>Vous gardez les cinq dés. Libérez-en un, ou choisissez une case.</translation>
    </message>
    <message>
        <source>Yahtzee!</source>
        <translation>Yahtzee&#xa0;!</translation>
    </message>
    <message>
        <source>Bonus +%1</source>
        <translation>Bonus +%1</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Total&#xa0;: %1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie finie</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>No roll left</source>
        <translation>Plus de lancer</translation>
    </message>
    <message>
        <source>Rolls left</source>
        <translation>Lancers</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>A tie at %1</source>
        <translation>Égalité à %1</translation>
    </message>
    <message>
        <source>Roll all five dice again.</source>
        <translation>Relancez les cinq dés.</translation>
    </message>
    <message>
        <source>Roll the dice.</source>
        <translation>Lancez les dés.</translation>
    </message>
    <message>
        <source>Keep the %1, and roll the rest.</source>
        <translation>Gardez %1 et relancez le reste.</translation>
    </message>
    <message>
        <source>Take a zero in %1.</source>
        <translation>Marquez zéro dans la case %1.</translation>
    </message>
    <message>
        <source>Score %1 in %2.</source>
        <translation>Marquez %1 dans la case %2.</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <translation>Suivre le conseil</translation>
    </message>
    <message>
        <source>%1 rolled %2.</source>
        <translation>%1 fait %2.</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>%1 gardé</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>scores %1</source>
        <translation>rapporte %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Open boxes</source>
        <translation>Cases libres</translation>
    </message>
    <message>
        <source>Filled boxes</source>
        <translation>Cases remplies</translation>
    </message>
    <message>
        <source>Your total is %1. The upper boxes have %2, and the bonus takes %3.</source>
        <translation>Votre total est de %1. Le haut compte %2, et le bonus demande %3.</translation>
    </message>
    <message>
        <source>Roll five dice and collect as many points as you can. Each turn fills one box of your sheet. Click here to roll.</source>
        <translation>Lancez cinq dés et marquez le plus de points possible. À chaque tour, vous remplissez une case de votre feuille. Cliquez ici pour lancer.</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the others again. You have up to %1 rolls in a turn.</source>
        <translation>Cliquez sur les dés à garder et relancez les autres. Vous avez jusqu’à %1 lancers par tour.</translation>
    </message>
    <message>
        <source>Each free box shows what your dice are worth there. Click one to take its points. A box can be used only once.</source>
        <translation>Chaque case libre montre ce qu’y valent vos dés. Cliquez sur l’une d’elles pour marquer. Une case ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>With three or four dice alike, these boxes count all your dice. Five alike are a Yahtzee!</source>
        <translation>Avec trois ou quatre dés pareils, tous vos dés comptent ici. Cinq pareils font un Yahtzee&#xa0;!</translation>
    </message>
    <message>
        <source>Three of one number and two of another make a full house.</source>
        <translation>Trois dés d’un nombre et deux d’un autre font un full.</translation>
    </message>
    <message>
        <source>Four numbers in a row, like 2, 3, 4, 5, are a small straight. Five in a row are a large one.</source>
        <translation>Quatre nombres qui se suivent, comme 2, 3, 4, 5, font une petite suite. Cinq en font une grande.</translation>
    </message>
    <message>
        <source>When nothing fits, you must still fill a box. Put the zero in one that is hard to get.</source>
        <translation>Même si rien ne convient, vous devez remplir une case. Mettez le zéro dans une case difficile à réussir.</translation>
    </message>
    <message>
        <source>Each of these boxes counts only the dice with its number. Reach %1 in them together for a bonus of %2.</source>
        <translation>Dans ces cases, seuls comptent les dés de leur nombre. Atteignez %1 en tout pour un bonus de %2.</translation>
    </message>
</context>
<context>
    <name>YahtzeeLook</name>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Officiel</translation>
    </message>
    <message>
        <source>Three rolls; a further Yahtzee is a joker and pays 100.</source>
        <translation>Trois lancers&#xa0;; un Yahtzee de plus sert de joker et vaut 100.</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>No jokers, and no bonus for a further Yahtzee.</source>
        <translation>Ni joker ni bonus pour un Yahtzee de plus.</translation>
    </message>
    <message>
        <source>Generous</source>
        <translation>Généreux</translation>
    </message>
    <message>
        <source>Four rolls, and a joker goes where you like.</source>
        <translation>Quatre lancers, et le joker va où vous voulez.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Upper box first</source>
        <translation>Case du haut d’abord</translation>
    </message>
    <message>
        <source>Any box</source>
        <translation>Case au choix</translation>
    </message>
    <message>
        <source>No joker</source>
        <translation>Pas de joker</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Lancers par tour</translation>
    </message>
    <message>
        <source>Upper bonus from</source>
        <translation>Bonus du haut dès</translation>
    </message>
    <message>
        <source>Upper bonus</source>
        <translation>Bonus du haut</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Petite suite</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Grande suite</translation>
    </message>
    <message>
        <source>Five alike</source>
        <translation>Cinq identiques</translation>
    </message>
    <message>
        <source>Each further Yahtzee</source>
        <translation>Chaque Yahtzee de plus</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Garder ou relâcher un dé</translation>
    </message>
    <message>
        <source>Leave a box unchosen</source>
        <translation>Désélectionner une case</translation>
    </message>
</context>
<context>
    <name>ZstdFrame</name>
    <message>
        <source>A saved game may have %1 MiB, %2 MiB when unpacked, and %3 MiB in one step.</source>
        <translation>Une partie enregistrée est limitée à %1&#xa0;Mio, %2&#xa0;Mio une fois décompressée, et %3&#xa0;Mio par étape.</translation>
    </message>
    <message>
        <source>The game could not be packed: %1.</source>
        <translation>Impossible de compresser la partie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file is damaged (%1).</source>
        <translation>Le fichier est endommagé (%1).</translation>
    </message>
    <message>
        <source>The file is cut short. Copy or save it again.</source>
        <translation>Le fichier est tronqué. Copiez-le ou enregistrez-le à nouveau.</translation>
    </message>
    <message>
        <source>The file is damaged (it goes on after its end).</source>
        <translation>Le fichier est endommagé (il continue après sa fin).</translation>
    </message>
</context>
<context>
    <name>lan::AboutDialog</name>
    <message>
        <source>About LAN Games</source>
        <translation>À propos de LAN Games</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2</source>
        <translation>Version %1, avec Qt %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>LAN Games</source>
        <translation>LAN Games</translation>
    </message>
    <message>
        <source>Board games with friends on the LAN, or against bots.</source>
        <translation>Des jeux de société entre amis en réseau local, ou contre des bots.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. © The LAN Games authors.</source>
        <translation>Logiciel libre sous licence MIT. © Les auteurs de LAN Games.</translation>
    </message>
    <message>
        <source>The games&apos; names are their owners&apos; trademarks. This project is not theirs, and they do not endorse it; its art and texts are its own.</source>
        <translation>Les noms des jeux sont des marques de leurs propriétaires. Ce projet n’est ni le leur ni approuvé par eux&#xa0;; ses images et ses textes lui sont propres.</translation>
    </message>
    <message>
        <source>Risk&apos;s map is made with Natural Earth (public domain). The Chess bot was trained on positions that Stockfish evaluated.</source>
        <translation>La carte de Risk est faite avec Natural Earth (domaine public). Le bot d’échecs a été entraîné sur des positions évaluées par Stockfish.</translation>
    </message>
</context>
<context>
    <name>lan::Accounts</name>
    <message>
        <source>A password has %1 to %2 characters.</source>
        <translation>Un mot de passe compte de %1 à %2 caractères.</translation>
    </message>
    <message>
        <source>The name or the password is wrong.</source>
        <translation>Le nom ou le mot de passe est incorrect.</translation>
    </message>
    <message>
        <source>The token is missing or not valid. Log in again.</source>
        <translation>Le jeton est absent ou non valide. Reconnectez-vous.</translation>
    </message>
    <message>
        <source>An avatar is named by up to 24 small letters.</source>
        <translation>Le nom d’un avatar compte au plus 24 lettres minuscules.</translation>
    </message>
    <message>
        <source>The name %1 is taken.</source>
        <translation>Le nom %1 est déjà pris.</translation>
    </message>
    <message>
        <source>%1 logins are waiting already. Try again in a moment.</source>
        <translation>%1 connexions sont déjà en attente. Réessayez dans un instant.</translation>
    </message>
</context>
<context>
    <name>lan::AccuracyChart</name>
    <message>
        <source>Accuracy, the oldest game first: %1</source>
        <translation>Précision, depuis la partie la plus ancienne : %1</translation>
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
        <translation>Précision</translation>
    </message>
    <message>
        <source>Accuracy is how well a player chose. Luck is what chance gave them, or took, beyond the expected.</source>
        <translation>La précision mesure la qualité des choix. La chance est ce que le hasard a donné ou pris au-delà de l’attendu.</translation>
    </message>
    <message>
        <source>Accuracy is how well a player chose.</source>
        <translation>La précision mesure la qualité des choix.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>%1: accuracy %2</source>
        <translation>%1 : précision %2</translation>
    </message>
    <message>
        <source>%1: accuracy %2, luck %3</source>
        <translation>%1 : précision %2, chance %3</translation>
    </message>
</context>
<context>
    <name>lan::AwayCard</name>
    <message>
        <source>While you were away</source>
        <translation>Pendant votre absence</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
</context>
<context>
    <name>lan::Banner</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>lan::Board</name>
    <message>
        <source>Hint: %1</source>
        <translation>Conseil&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <translation>Suivre le conseil</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Vous regardez la partie.</translation>
    </message>
    <message>
        <source>Put the piece back</source>
        <translation>Reposer la pièce</translation>
    </message>
    <message>
        <source>Turn the board round</source>
        <translation>Retourner le plateau</translation>
    </message>
    <message>
        <source>Offer or accept a draw</source>
        <translation>Proposer ou accepter la nulle</translation>
    </message>
    <message>
        <source>Decline a draw</source>
        <translation>Refuser la nulle</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 propose la nulle.</translation>
    </message>
    <message>
        <source>Accept draw</source>
        <translation>Accepter nulle</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Offer draw</source>
        <translation>Proposer nulle</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Reposer</translation>
    </message>
    <message>
        <source>Move here</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Saisir</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
</context>
<context>
    <name>lan::BoardView</name>
    <message>
        <source>Game board</source>
        <translation>Plateau de jeu</translation>
    </message>
    <message>
        <source>The arrows move the cursor. %1 reads your position. The question mark lists all keys.</source>
        <translation>Les flèches déplacent le curseur. %1 lit votre position. Le point d’interrogation liste toutes les touches.</translation>
    </message>
</context>
<context>
    <name>lan::ChancesGraph</name>
    <message>
        <source>Chances of winning</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Left and Right step through the game, and Up and Down through its decisions. Space goes to the next turning point.</source>
        <translation>Gauche et Droite parcourent la partie, Haut et Bas ses décisions. Espace va au tournant suivant.</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Points perdus</translation>
    </message>
</context>
<context>
    <name>lan::ChatBox</name>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Dites quelque chose…</translation>
    </message>
    <message>
        <source>Chat message</source>
        <translation>Message de discussion</translation>
    </message>
    <message>
        <source>Esc leaves the chat</source>
        <translation>Échap quitte la discussion</translation>
    </message>
    <message>
        <source>1 new</source>
        <translation>1 nouveau</translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <translation>
            <numerusform>%n nouveau</numerusform>
            <numerusform>%n nouveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>The table&apos;s host has muted you.</source>
        <translation>L’hôte de la table vous a mis en sourdine.</translation>
    </message>
</context>
<context>
    <name>lan::ConfettiOverlay</name>
    <message>
        <source>%1 celebrates!</source>
        <translation>%1 fait la fête&#xa0;!</translation>
    </message>
</context>
<context>
    <name>lan::ConnectionBanner</name>
    <message>
        <source>%1 The search for the true host goes on.</source>
        <translation>%1 La recherche du véritable hôte continue.</translation>
    </message>
    <message>
        <source>The host is out of reach. Your game is safe. Next try in %1 s.</source>
        <translation>L’hôte est injoignable. Votre partie est à l’abri. Nouvel essai dans %1&#xa0;s.</translation>
    </message>
    <message>
        <source>The host is out of reach. Your game is safe. Trying again…</source>
        <translation>L’hôte est injoignable. Votre partie est à l’abri. Nouvel essai…</translation>
    </message>
    <message>
        <source>%1 is away. A bot steps in after %2 s.</source>
        <translation>%1 n’est pas là. Un bot prend le relais dans %2&#xa0;s.</translation>
    </message>
    <message>
        <source>%1 is away. Their turn is skipped in %2 s.</source>
        <translation>%1 n’est pas là. Son tour sera passé dans %2&#xa0;s.</translation>
    </message>
    <message>
        <source>The host has stopped hosting. Everything is saved, and goes on here when they host again.</source>
        <translation>L’hôte a cessé d’héberger. Tout est enregistré et reprendra ici à son retour.</translation>
    </message>
</context>
<context>
    <name>lan::DecisionCard</name>
    <message>
        <source>You chose: %1</source>
        <translation>Votre choix : %1</translation>
    </message>
    <message>
        <source>%1 chose: %2</source>
        <translation>%1 a choisi : %2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mieux : %1</translation>
    </message>
    <message>
        <source>Nothing to judge here</source>
        <translation>Rien à évaluer ici</translation>
    </message>
    <message>
        <source>Not judged yet</source>
        <translation>Pas encore évalué</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite : %1</translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation>La fin de la partie</translation>
    </message>
    <message>
        <source>The last position</source>
        <translation>La dernière position</translation>
    </message>
    <message>
        <source>Choose a decision, or click in the graph.</source>
        <translation>Choisissez une décision ou cliquez dans le graphique.</translation>
    </message>
</context>
<context>
    <name>lan::DecisionList</name>
    <message>
        <source>Better: %1</source>
        <translation>Mieux&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>lan::DecisionTabs</name>
    <message>
        <source>Turning points</source>
        <translation>Tournants</translation>
    </message>
    <message>
        <source>All decisions</source>
        <translation>Tous les choix</translation>
    </message>
    <message>
        <source>None found so far.</source>
        <translation>Aucun pour l’instant.</translation>
    </message>
    <message>
        <source>There was no decision to judge.</source>
        <translation>Il n’y avait aucune décision à évaluer.</translation>
    </message>
    <message>
        <source>No clear mistake was found. Well played!</source>
        <translation>Aucune erreur nette n’a été trouvée. Bien joué !</translation>
    </message>
    <message>
        <source>Nobody made a mistake. Well played!</source>
        <translation>Personne n’a fait d’erreur. Bien joué !</translation>
    </message>
    <message>
        <source>You made no mistakes. Well played!</source>
        <translation>Vous n’avez fait aucune erreur. Bien joué !</translation>
    </message>
    <message>
        <source>%1 made no mistakes.</source>
        <translation>%1 n’a fait aucune erreur.</translation>
    </message>
</context>
<context>
    <name>lan::DiscoveryResponder</name>
    <message>
        <source>Friends must type the address: UDP port %1 cannot be used (%2).</source>
        <translation>Vos amis devront saisir l’adresse&#xa0;: le port UDP %1 est inutilisable (%2).</translation>
    </message>
</context>
<context>
    <name>lan::EndVoteController</name>
    <message>
        <source>End now: whoever leads wins</source>
        <translation>Finir maintenant&#xa0;: qui mène gagne</translation>
    </message>
    <message>
        <source>Abandon: it counts for nobody</source>
        <translation>Annuler la partie&#xa0;: elle ne compte pas</translation>
    </message>
    <message>
        <source>%1 asks to end the game now. Whoever leads wins.</source>
        <translation>%1 demande à finir maintenant. Qui mène gagne.</translation>
    </message>
    <message>
        <source>%1 asks to abandon the game. It would count for nobody.</source>
        <translation>%1 demande à annuler la partie. Elle ne compterait pour personne.</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree. Under Seats, the host can give the seat of someone who is away to a bot.</source>
        <translation>En attente de l’accord de %1. Dans «&#xa0;Places&#xa0;», l’hôte peut donner à un bot la place d’un absent.</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree…</source>
        <translation>En attente de l’accord de %1…</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>End the game now? Whoever leads wins.</source>
        <translation>Finir la partie maintenant&#xa0;? Qui mène gagne.</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Finir maintenant</translation>
    </message>
    <message>
        <source>Abandon the game? It counts for nobody.</source>
        <translation>Annuler la partie&#xa0;? Elle ne compte pour personne.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Annuler la partie</translation>
    </message>
</context>
<context>
    <name>lan::ExportMenu</name>
    <message>
        <source>Saved games (*.%1)</source>
        <translation>Parties enregistrées (*.%1)</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>Enregistrer dans un fichier…</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Enregistrer en %1…</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Copier en %1</translation>
    </message>
    <message>
        <source>Copy the position as FEN</source>
        <translation>Copier la position en FEN</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>La position est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>The game is on the clipboard, as %1.</source>
        <translation>La partie est dans le presse-papiers, en %1.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Fichiers %1 (*.%2)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Partie enregistrée sous %1</translation>
    </message>
    <message>
        <source>The game could not be saved as %1: %2</source>
        <translation>Impossible d’enregistrer la partie sous %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>lan::FileOpener</name>
    <message>
        <source>Open a game file</source>
        <translation>Ouvrir un fichier de partie</translation>
    </message>
    <message>
        <source>Game files (%1)</source>
        <translation>Fichiers de partie (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>That is a link. Download the file, then open it here.</source>
        <translation>C’est un lien. Téléchargez le fichier, puis ouvrez-le ici.</translation>
    </message>
    <message>
        <source>There is no text to open. Copy a game or a FEN first.</source>
        <translation>Aucun texte à ouvrir. Copiez d’abord une partie ou une FEN.</translation>
    </message>
    <message>
        <source>That text is larger than %1 MiB.</source>
        <translation>Ce texte dépasse %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>Impossible d’ouvrir %1. %2</translation>
    </message>
    <message>
        <source>Reading the text… %1%</source>
        <translation>Lecture du texte… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Reading %1… %2%</source>
        <translation>Lecture de %1… %2&#xa0;%</translation>
    </message>
</context>
<context>
    <name>lan::FilePage</name>
    <message>
        <source>Previous game</source>
        <translation>Partie précédente</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>From text</source>
        <translation>Depuis un texte</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Partie %L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>lan::GameGrid</name>
    <message>
        <source>Play %1</source>
        <translation>Jouer à %1</translation>
    </message>
    <message>
        <source>%1. Starts at once, with your last choices from Play Solo.</source>
        <translation>%1. Démarre aussitôt, avec vos derniers choix de «&#xa0;Jouer en solo&#xa0;».</translation>
    </message>
    <message>
        <source>Play now, against bots</source>
        <translation>Jouez tout de suite contre des bots</translation>
    </message>
</context>
<context>
    <name>lan::GameList</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Filter by player, event, date or result</source>
        <translation>Filtrer par joueur, tournoi, date ou résultat</translation>
    </message>
    <message>
        <source>Only with errors or warnings (%L1)</source>
        <translation>Erreurs ou avertissements seuls (%L1)</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Parties&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Games: %L1 of %L2</source>
        <translation>Parties&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>Une position</translation>
    </message>
    <message>
        <source>Moves: %L1</source>
        <translation>Coups&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>lan::GameSettingsForm</name>
    <message>
        <source>No clock</source>
        <translation>Sans pendule</translation>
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
        <translation> s par coup</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Secondes ajoutées à chaque coup</translation>
    </message>
</context>
<context>
    <name>lan::GuideBox</name>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>No guide</source>
        <translation>Sans guide</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>Vous découvrez ce jeu&#xa0;?</translation>
    </message>
    <message>
        <source>A few short cards can explain it while you play.</source>
        <translation>Quelques fiches courtes vous l’expliquent pendant que vous jouez.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>End the guide</source>
        <translation>Arrêter le guide</translation>
    </message>
    <message>
        <source>Guide: card %1 of %2</source>
        <translation>Guide&#xa0;: fiche %1 sur %2</translation>
    </message>
</context>
<context>
    <name>lan::HandOverController</name>
    <message>
        <source>Hand over to %1</source>
        <translation>Passer le relais à %1</translation>
    </message>
    <message>
        <source>Waiting for %1 to take over…</source>
        <translation>En attente que %1 prenne le relais…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1 asks you to take over as host. The game, the chat and the scores move to your computer, and everyone follows.</source>
        <translation>%1 vous demande de devenir l’hôte. La partie, la discussion et les scores passent sur votre ordinateur, et tout le monde suit.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Prendre le relais</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Copying the evening&apos;s games…</source>
        <translation>Copie des parties de la soirée…</translation>
    </message>
</context>
<context>
    <name>lan::HintController</name>
    <message>
        <source>There are hints only while you are playing.</source>
        <translation>Les conseils ne sont donnés que si vous jouez.</translation>
    </message>
    <message>
        <source>There are hints only on your turn.</source>
        <translation>Les conseils ne sont donnés qu’à votre tour.</translation>
    </message>
    <message>
        <source>Thinking of a hint…</source>
        <translation>Recherche d’un conseil…</translation>
    </message>
</context>
<context>
    <name>lan::HomePage</name>
    <message>
        <source>Host Game</source>
        <translation>Héberger</translation>
    </message>
    <message>
        <source>Open a table for friends on this network</source>
        <translation>Ouvrez une table pour vos amis sur ce réseau</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Take a seat at a friend&apos;s table</source>
        <translation>Prenez place à la table de vos amis</translation>
    </message>
    <message>
        <source>Play Solo</source>
        <translation>Jouer en solo</translation>
    </message>
    <message>
        <source>Play against bots, on this computer</source>
        <translation>Affrontez des bots, sur cet ordinateur</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Key: %1. A file or text can also be dropped or pasted here.</source>
        <translation>Touche&#xa0;: %1. Vous pouvez aussi déposer ou coller ici un fichier ou du texte.</translation>
    </message>
    <message>
        <source>LAN Games</source>
        <translation>LAN Games</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>the first page</comment>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Playing as</source>
        <translation>Vous êtes</translation>
    </message>
    <message>
        <source>Choose your avatar</source>
        <translation>Choisissez votre avatar</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
</context>
<context>
    <name>lan::HostClient</name>
    <message>
        <source>The file did not arrive whole. Try again.</source>
        <translation>Le fichier est arrivé incomplet. Réessayez.</translation>
    </message>
    <message>
        <source>There is no computer named %1 on this network.</source>
        <translation>Aucun ordinateur ne s’appelle %1 sur ce réseau.</translation>
    </message>
    <message>
        <source>Nobody answers at %1. Check the address, and that your friend is hosting.</source>
        <translation>Personne ne répond sur %1. Vérifiez l’adresse, et qu’une partie y est bien hébergée.</translation>
    </message>
    <message>
        <source>The answer from %1 is too long, or too slow.</source>
        <translation>La réponse de %1 est trop longue ou trop lente.</translation>
    </message>
    <message>
        <source>What answers at %1 is not a LAN Games host.</source>
        <translation>Ce qui répond sur %1 n’est pas un hôte LAN Games.</translation>
    </message>
    <message>
        <source>The host at %1 has an older LAN Games, which cannot encrypt. Ask the host to update.</source>
        <translation>L’hôte sur %1 a un ancien LAN Games, qui ne sait pas chiffrer. Demandez-lui de le mettre à jour.</translation>
    </message>
</context>
<context>
    <name>lan::HostList</name>
    <message>
        <source>Host&apos;s address</source>
        <translation>Adresse de l’hôte</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>Sur votre réseau</translation>
    </message>
    <message>
        <source>No table is open there yet.</source>
        <translation>Aucune table n’y est encore ouverte.</translation>
    </message>
    <message>
        <source>Looking for hosts…</source>
        <translation>Recherche d’hôtes…</translation>
    </message>
    <message>
        <source>When a friend clicks Host Game, their table appears here. If it does not, their firewall must allow TCP and UDP port %1.</source>
        <translation>Quand quelqu’un clique sur Héberger, sa table apparaît ici. Sinon, son pare-feu doit autoriser le port %1 en TCP et UDP.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Ne plus héberger</translation>
    </message>
    <message>
        <source>You are hosting at %1</source>
        <translation>Vous hébergez sur %1</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Join table</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>This version of LAN Games does not have that game.</source>
        <translation>Cette version de LAN Games n’a pas ce jeu.</translation>
    </message>
    <message>
        <source>A newer game</source>
        <translation>Un jeu plus récent</translation>
    </message>
    <message>
        <source>Address or invitation link</source>
        <translation>Adresse ou lien d’invitation</translation>
    </message>
    <message>
        <source>Type an address, such as 192.168.1.5, or paste a link.</source>
        <translation>Saisissez une adresse, comme 192.168.1.5, ou collez un lien.</translation>
    </message>
</context>
<context>
    <name>lan::HttpConnection</name>
    <message>
        <source>A request must arrive within %1 seconds.</source>
        <translation>Une requête doit arriver en %1 secondes au plus.</translation>
    </message>
</context>
<context>
    <name>lan::HttpServer</name>
    <message>
        <source>Cannot listen on %1, port %2: %3.</source>
        <translation>Impossible d’écouter sur %1, port %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Port %1 is already in use by another program.</source>
        <translation>Le port %1 est déjà utilisé par un autre programme.</translation>
    </message>
    <message>
        <source>Pages from %1 may not use this host.</source>
        <translation>Les pages de %1 n’ont pas accès à cet hôte.</translation>
    </message>
    <message>
        <source>There is no WebSocket at %1.</source>
        <translation>Il n’y a pas de WebSocket sur %1.</translation>
    </message>
</context>
<context>
    <name>lan::KeyList</name>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Press the coloured button, or skip an animation</source>
        <translation>Presser le bouton coloré, ou passer une animation</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Déplacer le curseur</translation>
    </message>
    <message>
        <source>Play at the cursor</source>
        <translation>Jouer au curseur</translation>
    </message>
    <message>
        <source>Return to the board from any control</source>
        <translation>Revenir au plateau depuis toute commande</translation>
    </message>
    <message>
        <source>Get a hint, in a solo game</source>
        <translation>Demander un conseil, en solo</translation>
    </message>
    <message>
        <source>Undo, in a solo game</source>
        <translation>Annuler, en solo</translation>
    </message>
    <message>
        <source>Save the game to a file</source>
        <translation>Enregistrer la partie dans un fichier</translation>
    </message>
    <message>
        <source>At the end: see the replay, choose another game</source>
        <translation>À la fin&#xa0;: revoir la partie, choisir un autre jeu</translation>
    </message>
    <message>
        <source>Step through the moves</source>
        <translation>Parcourir les coups</translation>
    </message>
    <message>
        <source>Save the moves</source>
        <translation>Enregistrer les coups</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Aller à la commande suivante ou précédente</translation>
    </message>
    <message>
        <source>Press the control in the ring</source>
        <translation>Activer la commande entourée</translation>
    </message>
    <message>
        <source>Choose among games, options and menu entries</source>
        <translation>Choisir parmi les jeux, options et entrées de menu</translation>
    </message>
    <message>
        <source>Close or go back</source>
        <translation>Fermer ou revenir</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Ouvrir un fichier de partie</translation>
    </message>
    <message>
        <source>Open a game from the clipboard</source>
        <translation>Ouvrir une partie du presse-papiers</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>Lire le manuel</translation>
    </message>
    <message>
        <source>See this list</source>
        <translation>Voir cette liste</translation>
    </message>
    <message>
        <source>Lift the cover, at a shared computer</source>
        <translation>Découvrir le jeu, sur un ordinateur partagé</translation>
    </message>
    <message>
        <source>Enter the next variation, and leave it</source>
        <translation>Entrer dans la variante suivante, et la quitter</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Have a screen reader read your position</source>
        <translation>Faire lire votre position par un lecteur d’écran</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>At the end: review the game</source>
        <translation>À la fin : analyser la partie</translation>
    </message>
    <message>
        <source>Go to the next turning point</source>
        <translation>Aller au tournant suivant</translation>
    </message>
    <message>
        <source>Step through the game</source>
        <translation>Parcourir la partie pas à pas</translation>
    </message>
    <message>
        <source>Go to the previous or the next decision</source>
        <translation>Aller à la décision précédente ou suivante</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Réessayer d’ici</translation>
    </message>
</context>
<context>
    <name>lan::LanHandler</name>
    <message>
        <source>You are not in a game. Send join_game first.</source>
        <translation>Vous n’êtes dans aucune partie. Envoyez d’abord join_game.</translation>
    </message>
    <message>
        <source>The game&apos;s id must be a string.</source>
        <translation>L’id de la partie doit être une chaîne.</translation>
    </message>
    <message>
        <source>An action is an object with an &quot;action&quot; field.</source>
        <translation>Une action est un objet avec un champ &quot;action&quot;.</translation>
    </message>
    <message>
        <source>&quot;id&quot; must be a number, or a string of up to %1 characters.</source>
        <translation>&quot;id&quot; doit être un nombre, ou une chaîne d’au plus %1 caractères.</translation>
    </message>
</context>
<context>
    <name>lan::LevelPicker</name>
    <message>
        <source>Match me</source>
        <translation>À mon niveau</translation>
    </message>
    <message>
        <source>Picks the level from your own results, anew for each game.</source>
        <translation>Choisit le niveau d&apos;après vos résultats, à chaque partie.</translation>
    </message>
    <message>
        <source>Match me picks: %1.</source>
        <translation>À votre niveau : %1.</translation>
    </message>
</context>
<context>
    <name>lan::LobbyPanel</name>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>This address works only on this computer. Is it connected to a network?</source>
        <translation>Cette adresse ne marche que sur cet ordinateur. Est-il relié à un réseau&#xa0;?</translation>
    </message>
    <message>
        <source>Friends on this network see the table on their Home screen. If not, they type this address.</source>
        <translation>Vos amis sur ce réseau voient la table à l’accueil. Sinon, ils saisissent cette adresse.</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Inviter des amis</translation>
    </message>
    <message>
        <source>One more player is needed.</source>
        <translation>Il manque un joueur.</translation>
    </message>
    <message numerus="yes">
        <source>%n more players are needed.</source>
        <translation>
            <numerusform>Il manque %n joueur.</numerusform>
            <numerusform>Il manque %n joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for %1 to come…</source>
        <translation>On attend %1…</translation>
    </message>
    <message>
        <source>Everyone here? Then start the game.</source>
        <translation>Tout le monde est là&#xa0;? Lancez la partie.</translation>
    </message>
    <message>
        <source>Waiting for %1 to start the game…</source>
        <translation>%1 va lancer la partie…</translation>
    </message>
    <message>
        <source>Waiting for the host to start the game…</source>
        <translation>L’hôte va lancer la partie…</translation>
    </message>
    <message>
        <source>Host&apos;s key: %1</source>
        <translation>Clé de l’hôte&#xa0;: %1</translation>
    </message>
    <message>
        <source>If everyone sees the same key, nobody else on the network can listen in.</source>
        <translation>Si tout le monde voit la même clé, personne d’autre sur le réseau ne peut écouter.</translation>
    </message>
    <message>
        <source>Change game or rules</source>
        <translation>Jeu ou règles</translation>
    </message>
    <message>
        <source>Propose a game</source>
        <translation>Proposer un jeu</translation>
    </message>
    <message>
        <source>Copy invitation link</source>
        <translation>Copier le lien d’invitation</translation>
    </message>
    <message>
        <source>Send it to a friend on this network. It leads to this table.</source>
        <translation>Envoyez-le à un ami sur ce réseau. Il mène à cette table.</translation>
    </message>
</context>
<context>
    <name>lan::LogView</name>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 dit&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>lan::MacMenuBar</name>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Placer dans le Dock</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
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
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Leave this game to open the other? You can come back to it from Home.</source>
        <translation>Quitter cette partie pour ouvrir l’autre&#xa0;? Vous pourrez y revenir depuis l’accueil.</translation>
    </message>
    <message>
        <source>Leave this table to open the game?</source>
        <translation>Quitter cette table pour ouvrir la partie&#xa0;?</translation>
    </message>
    <message>
        <source>Leave and open</source>
        <translation>Quitter et ouvrir</translation>
    </message>
    <message>
        <source>Change game or rules</source>
        <translation>Jeu ou règles</translation>
    </message>
    <message>
        <source>Change the table</source>
        <translation>Modifier la table</translation>
    </message>
    <message>
        <source>Propose a game</source>
        <translation>Proposer un jeu</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Proposer</translation>
    </message>
    <message>
        <source>You are already at the table of this invitation.</source>
        <translation>Vous êtes déjà à la table de cette invitation.</translation>
    </message>
    <message>
        <source>Leave this table to follow the invitation to %1?</source>
        <translation>Quitter cette table pour suivre l’invitation vers %1&#xa0;?</translation>
    </message>
    <message>
        <source>The game goes on, so its review has been closed.</source>
        <translation>La partie reprend : son analyse a donc été fermée.</translation>
    </message>
    <message>
        <source>Leave the room, to try again against bots? Still here: %1.</source>
        <translation>Quitter le salon pour réessayer contre des bots ? Encore là : %1.</translation>
    </message>
    <message>
        <source>Leave and try again</source>
        <translation>Quitter et réessayer</translation>
    </message>
</context>
<context>
    <name>lan::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>Le manuel n’existe qu’en anglais.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Rechercher dans le manuel</translation>
    </message>
    <message>
        <source>Sections found: %1</source>
        <translation>Sections trouvées&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is the first page.</source>
        <translation>C’est la première page.</translation>
    </message>
</context>
<context>
    <name>lan::MatchNote</name>
    <message>
        <source>Match me picked: %1.</source>
        <translation>Choisi à votre niveau : %1.</translation>
    </message>
    <message>
        <source>For a rematch, Match me picks: %1.</source>
        <translation>À votre niveau pour la revanche : %1.</translation>
    </message>
</context>
<context>
    <name>lan::MoveList</name>
    <message>
        <source>No moves yet</source>
        <translation>Aucun coup joué</translation>
    </message>
    <message>
        <source>First position</source>
        <translation>Première position</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Last position</source>
        <translation>Dernière position</translation>
    </message>
    <message>
        <source>%1. Key: %2</source>
        <translation>%1. Touche&#xa0;: %2</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>Quitter la variante</translation>
    </message>
</context>
<context>
    <name>lan::MoveTable</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Variation: %1</source>
        <translation>Variante&#xa0;: %1</translation>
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
        <translation>Autre jeu</translation>
    </message>
    <message>
        <source>The room&apos;s host is away, and chooses the next game on coming back.</source>
        <translation>L’hôte est absent et choisira le prochain jeu à son retour.</translation>
    </message>
    <message>
        <source>Good game. Propose what to play next.</source>
        <translation>Belle partie. Proposez la suivante.</translation>
    </message>
    <message>
        <source>Vote for the next game. %1 decides.</source>
        <translation>Votez pour le prochain jeu. %1 décide.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>The room has gone on to its next game.</source>
        <translation>Le salon est passé au jeu suivant.</translation>
    </message>
    <message>
        <source>Join it</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>The room is closed to your friends.</source>
        <translation>Le salon est fermé à vos amis.</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Ouvrir le salon</translation>
    </message>
    <message>
        <source>Good game. Play again?</source>
        <translation>Belle partie. On rejoue&#xa0;?</translation>
    </message>
    <message>
        <source>Play the rematch</source>
        <translation>Jouer la revanche</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>You decide what is played next.</source>
        <translation>Vous décidez de la suite.</translation>
    </message>
    <message>
        <source>You have voted. %1 decides.</source>
        <translation>Vous avez voté. %1 décide.</translation>
    </message>
</context>
<context>
    <name>lan::PaceController</name>
    <message>
        <source>%1 is waiting for your move.</source>
        <translation>%1 attend votre coup.</translation>
    </message>
    <message>
        <source>Your time ran out, so a bot makes this move for you.</source>
        <translation>Votre temps est écoulé, un bot joue ce coup pour vous.</translation>
    </message>
    <message>
        <source>Last round: this turn is finished, the others have one more each, and then the count decides.</source>
        <translation>Dernier tour : ce tour se termine, les autres jouent encore une fois, puis le décompte décide.</translation>
    </message>
    <message>
        <source>End the break</source>
        <translation>Finir la pause</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Nudge %1</source>
        <translation>Faire signe à %1</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>Call the last round? This turn is finished, the others have one more each, and then the count decides.</source>
        <translation>Annoncer le dernier tour ? Ce tour se termine, les autres jouent encore une fois, puis le décompte décide.</translation>
    </message>
</context>
<context>
    <name>lan::PassDeviceScreen</name>
    <message>
        <source>Pass the computer to %1</source>
        <translation>Passez l’ordinateur à %1</translation>
    </message>
    <message>
        <source>Show my board</source>
        <translation>Voir mon jeu</translation>
    </message>
</context>
<context>
    <name>lan::PlayPanel</name>
    <message>
        <source>The game is saved and paused.</source>
        <translation>La partie est enregistrée et en pause.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The others, look away. The button or %1 shows the board.</source>
        <translation>Les autres, ne regardez pas. Le bouton ou %1 montre le jeu.</translation>
    </message>
    <message>
        <source>Play stands still while the room moves to another computer.</source>
        <translation>La partie est suspendue pendant que le salon change d’ordinateur.</translation>
    </message>
    <message>
        <source>End the break</source>
        <translation>Finir la pause</translation>
    </message>
    <message>
        <source>Break. Clocks, timers and bots stand still.</source>
        <translation>Pause. Pendules, minuteurs et bots sont arrêtés.</translation>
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
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Wins this evening: %L1</source>
        <translation>Victoires ce soir&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>%1 · Hints</source>
        <translation>%1 · Conseils</translation>
    </message>
    <message>
        <source>Strength %1 bot</source>
        <translation>Bot de force %1</translation>
    </message>
</context>
<context>
    <name>lan::PositionBrowser</name>
    <message>
        <source>Looking back at the start.</source>
        <translation>Vous revoyez le début.</translation>
    </message>
    <message>
        <source>Looking back at %1.</source>
        <translation>Vous revoyez %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>The game waits for your move.</source>
        <translation>La partie attend votre coup.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Looking at the variation with %1.</source>
        <translation>Vous regardez la variante avec %1.</translation>
    </message>
    <message>
        <source>The game waits for %1.</source>
        <translation>La partie attend %1.</translation>
    </message>
</context>
<context>
    <name>lan::PositionPicture</name>
    <message>
        <source>The position to play on from</source>
        <translation>La position où reprend la partie</translation>
    </message>
</context>
<context>
    <name>lan::Preferences</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>lan::PromptBar</name>
    <message>
        <source>What to do</source>
        <translation>Que faire</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Touche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Space: %1</source>
        <translation>Espace&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>lan::ProposalList</name>
    <message>
        <source>Proposed games</source>
        <translation>Jeux proposés</translation>
    </message>
    <message>
        <source>%1 proposes: %2</source>
        <translation>%1 propose&#xa0;: %2</translation>
    </message>
    <message>
        <source>Proposed by %1</source>
        <translation>Proposé par %1</translation>
    </message>
    <message>
        <source>Yes: %1</source>
        <translation>Oui&#xa0;: %1</translation>
    </message>
    <message>
        <source>Would rather watch: %1</source>
        <translation>Préfère regarder&#xa0;: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Play this</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>lan::QuitGuard</name>
    <message>
        <source>Still at your table: %1. Hand the room over, and they play on without you. If you just quit, the game is saved, and goes on when you host it again.</source>
        <translation>Encore à votre table : %1. Passez le relais, et la partie continue sans vous. Si vous quittez simplement, elle est enregistrée jusqu’à ce que vous l’hébergiez à nouveau.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>lan::ReachabilityNote</name>
    <message>
        <source>No other computer has reached this one yet. Does a friend have LAN Games open, and see no table?</source>
        <translation>Aucun autre ordinateur n’a encore joint celui-ci. Un ami a-t-il ouvert LAN Games sans voir de table ?</translation>
    </message>
</context>
<context>
    <name>lan::RecordCard</name>
    <message>
        <source>No level yet. Finish a solo game without Hint or Undo.</source>
        <translation>Pas encore de niveau. Finissez une partie contre des bots sans Conseil ni Annuler.</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>Niveau atteint</translation>
    </message>
    <message>
        <source>Wins in all</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>With people</source>
        <translation>Entre humains</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>%1: won %L2, drawn %L3, lost %L4</source>
        <translation>%1&#xa0;: victoires %L2, nulles %L3, défaites %L4</translation>
    </message>
    <message>
        <source>Won with Hint or Undo: %L1</source>
        <translation>Victoires avec Conseil ou Annuler&#xa0;: %L1</translation>
    </message>
    <message>
        <source>No accuracy yet</source>
        <translation>Pas encore de précision</translation>
    </message>
    <message>
        <source>It comes from reviewing a game: click Review when one has ended.</source>
        <translation>Elle vient de l&apos;analyse d&apos;une partie : cliquez sur Analyse à la fin.</translation>
    </message>
    <message>
        <source>Latest accuracy: %1</source>
        <translation>Dernière précision : %1</translation>
    </message>
</context>
<context>
    <name>lan::RecordDialog</name>
    <message>
        <source>%1 alone</source>
        <translation>%1 en solitaire</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>With Hint or Undo</source>
        <translation>Avec Conseil ou Annuler</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Votre bilan</translation>
    </message>
</context>
<context>
    <name>lan::RecordPanel</name>
    <message>
        <source>Result: %1</source>
        <translation>Résultat&#xa0;: %1</translation>
    </message>
    <message>
        <source>The starting position</source>
        <translation>La position de départ</translation>
    </message>
    <message>
        <source>The game is over. %1</source>
        <translation>La partie est finie. %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Après %1</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>Host from here</source>
        <translation>Héberger d’ici</translation>
    </message>
    <message>
        <source>The annotations are too long to go to a table. Playing on takes only the moves.</source>
        <translation>Les annotations sont trop longues pour une table. Pour continuer la partie, seuls les coups sont repris.</translation>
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
        <translation>Vous retrouverez votre table dès que son hôte répondra.</translation>
    </message>
    <message>
        <source>%1 claims to be a host that you know, but has another key: %2. It was sent nothing of yours, and the search for the true host goes on. Accept the key only if your friend&apos;s lobby shows it.</source>
        <translation>%1 prétend être un hôte que vous connaissez, mais a une autre clé&#xa0;: %2. Rien de vous ne lui a été envoyé, et la recherche du véritable hôte continue. N’acceptez la clé que si le salon de votre ami l’affiche.</translation>
    </message>
    <message>
        <source>Accept the key</source>
        <translation>Accepter la clé</translation>
    </message>
</context>
<context>
    <name>lan::RemoteHistory</name>
    <message>
        <source>The host does not have that step.</source>
        <translation>L’hôte n’a pas cette étape.</translation>
    </message>
</context>
<context>
    <name>lan::ReplayBar</name>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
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
        <translation>Cette partie ne compte pour personne.</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>Votre meilleur score&#xa0;!</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Meilleurs scores</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
</context>
<context>
    <name>lan::ReviewJob</name>
    <message>
        <source>%1 has no review.</source>
        <translation>%1 n’a pas d’analyse.</translation>
    </message>
    <message>
        <source>Step %1 does not fit the step after it.</source>
        <translation>L’étape %1 ne correspond pas à la suivante.</translation>
    </message>
</context>
<context>
    <name>lan::ReviewPage</name>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Next turning point</source>
        <translation>Tournant suivant</translation>
    </message>
    <message>
        <source>The review is not finished.</source>
        <translation>L’analyse n’est pas terminée.</translation>
    </message>
    <message>
        <source>The game with the review&apos;s marks and comments</source>
        <translation>La partie avec les signes et les commentaires de l’analyse</translation>
    </message>
    <message>
        <source>There is no turning point.</source>
        <translation>Il n’y a aucun tournant.</translation>
    </message>
    <message>
        <source>The next turning point. Key: Space</source>
        <translation>Le tournant suivant. Touche : Espace</translation>
    </message>
    <message>
        <source>Review with the built-in search</source>
        <translation>Analyser avec la recherche intégrée</translation>
    </message>
    <message>
        <source>Review with %1</source>
        <translation>Analyser avec %1</translation>
    </message>
    <message>
        <source>A new solo game from this position. Key: T</source>
        <translation>Une nouvelle partie en solo depuis cette position. Touche : T</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Réessayer d’ici</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>lan::ReviewStatus</name>
    <message>
        <source>Reading the game…</source>
        <translation>Lecture de la partie…</translation>
    </message>
    <message>
        <source>Reviewing… %1</source>
        <translation>Analyse en cours… %1</translation>
    </message>
    <message>
        <source>Cancelled at %1.</source>
        <translation>Annulée à %1.</translation>
    </message>
    <message>
        <source>The review failed. %1</source>
        <translation>L’analyse a échoué. %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Relancer</translation>
    </message>
</context>
<context>
    <name>lan::RoomFollower</name>
    <message>
        <source>The room has moved to %1&apos;s computer. Following…</source>
        <translation>Le salon est passé sur l’ordinateur de %1. Vous allez le suivre…</translation>
    </message>
    <message>
        <source>The room is still on its way to this host.</source>
        <translation>Le salon est encore en route vers cet hôte.</translation>
    </message>
    <message>
        <source>You can host this game yourself, from its last move. The others follow.</source>
        <translation>Vous pouvez héberger cette partie vous-même, depuis son dernier coup. Les autres suivront.</translation>
    </message>
    <message>
        <source>The room moved to %1&apos;s computer, which does not answer. You can play on from where it left here. Moves made there are then missing.</source>
        <translation>Le salon est passé sur l’ordinateur de %1, qui ne répond pas. Vous pouvez reprendre là où il est parti d’ici. Les coups joués là-bas manqueront.</translation>
    </message>
    <message>
        <source>The hand-over from %1 was cut short, and the game may have gone on there. You can play on from this copy.</source>
        <translation>Le transfert depuis %1 a été interrompu, et la partie a peut-être continué là-bas. Vous pouvez reprendre avec cette copie.</translation>
    </message>
    <message>
        <source>Carry on here</source>
        <translation>Continuer ici</translation>
    </message>
    <message>
        <source>Setting the table…</source>
        <translation>On met la table…</translation>
    </message>
    <message>
        <source>You are now the host. Keep this window open.</source>
        <translation>Vous êtes maintenant l’hôte. Gardez cette fenêtre ouverte.</translation>
    </message>
</context>
<context>
    <name>lan::SavedGameWriter</name>
    <message>
        <source>Until the game is over, only the table&apos;s host can save it, at the computer that hosts: the file holds the game&apos;s secrets.</source>
        <translation>Avant la fin de la partie, seul l’hôte de la table peut l’enregistrer, sur l’ordinateur qui l’héberge&#xa0;: le fichier en contient les secrets.</translation>
    </message>
    <message>
        <source>A saved game may have %1 steps.</source>
        <translation>Une partie enregistrée est limitée à %1 étapes.</translation>
    </message>
    <message>
        <source>The host is busy writing other files. Try again in a moment.</source>
        <translation>L’hôte est en train d’écrire d’autres fichiers. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Step %1 of this game is damaged or has been deleted.</source>
        <translation>L’étape %1 de cette partie est endommagée ou a été supprimée.</translation>
    </message>
</context>
<context>
    <name>lan::SavedList</name>
    <message>
        <source>Show more</source>
        <translation>Voir plus</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>A saved game cannot be opened: %1</source>
        <translation>Impossible d’ouvrir une partie enregistrée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Aujourd’hui, %1</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Supprimer cette partie</translation>
    </message>
    <message>
        <source>Only the player who opened this table can delete it.</source>
        <translation>Seule la personne qui a ouvert cette table peut la supprimer.</translation>
    </message>
    <message>
        <source>Delete this game for good?</source>
        <translation>Supprimer définitivement cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Parties terminées</translation>
    </message>
    <message>
        <source>Moved to %1&apos;s computer</source>
        <translation>Transférée chez %1</translation>
    </message>
</context>
<context>
    <name>lan::Scoreboard</name>
    <message>
        <source>This evening</source>
        <translation>Ce soir</translation>
    </message>
    <message>
        <source>Won %L1 of %L2</source>
        <translation>Victoires&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>the result</comment>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Autre jeu</translation>
    </message>
</context>
<context>
    <name>lan::SeatEditMenu</name>
    <message>
        <source>Change name…</source>
        <translation>Changer de nom…</translation>
    </message>
    <message>
        <source>Watch instead</source>
        <translation>Regarder seulement</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Pion</translation>
    </message>
    <message>
        <source>Go first</source>
        <translation>Faire commencer</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Draw the order</source>
        <translation>Tirer l’ordre au sort</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Quel est votre nom&#xa0;?</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
</context>
<context>
    <name>lan::SeatList</name>
    <message>
        <source>Watching: %1</source>
        <translation>Spectateurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Commence</translation>
    </message>
    <message>
        <source>Hosts this table</source>
        <translation>Hôte de la table</translation>
    </message>
    <message>
        <source>%1 Elo</source>
        <translation>%1 Elo</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>Sur cet ordinateur</translation>
    </message>
    <message>
        <source>Change %1&apos;s seat</source>
        <translation>Modifier la place de %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>One seat is free</source>
        <translation>Une place libre</translation>
    </message>
    <message numerus="yes">
        <source>%n seats are free</source>
        <translation>
            <numerusform>%n place libre</numerusform>
            <numerusform>%n places libres</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Prendre place</translation>
    </message>
    <message>
        <source>Player here</source>
        <translation>Joueur local</translation>
    </message>
    <message>
        <source>A second person who shares this computer.</source>
        <translation>Une deuxième personne qui partage cet ordinateur.</translation>
    </message>
    <message>
        <source>%1. Wait for friends, or add:</source>
        <translation>%1. Attendez des amis, ou ajoutez&#xa0;:</translation>
    </message>
    <message>
        <source>%1. Add:</source>
        <translation>%1. Ajoutez&#xa0;:</translation>
    </message>
    <message>
        <source>Strength 1 to 10…</source>
        <translation>Force 1 à 10…</translation>
    </message>
</context>
<context>
    <name>lan::SeatMenu</name>
    <message>
        <source>Give %1&apos;s seat to %2</source>
        <translation>Remplacer %1 par %2</translation>
    </message>
    <message>
        <source>Give %1&apos;s seat to a bot</source>
        <translation>Remplacer %1 par un bot</translation>
    </message>
    <message>
        <source>Ask for %1&apos;s seat</source>
        <translation>Demander la place de %1</translation>
    </message>
    <message>
        <source>Enter a seat code…</source>
        <translation>Saisir un code de place…</translation>
    </message>
    <message>
        <source>What is your seat&apos;s code?</source>
        <translation>Quel est le code de votre place&#xa0;?</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>Prendre la place</translation>
    </message>
    <message>
        <source>Choose the bot for %1&apos;s seat</source>
        <translation>Choisir le bot qui remplace %1</translation>
    </message>
</context>
<context>
    <name>lan::SeatRequestBanner</name>
    <message>
        <source>You have asked for %1&apos;s seat. The table&apos;s host decides.</source>
        <translation>Vous avez demandé la place de %1. L’hôte de la table décide.</translation>
    </message>
    <message>
        <source>You were not given the seat.</source>
        <translation>La place ne vous a pas été donnée.</translation>
    </message>
    <message>
        <source>The host does not know this computer as %1&apos;s.</source>
        <translation>L’hôte ne reconnaît pas cet ordinateur comme celui de %1.</translation>
    </message>
    <message>
        <source>Ask for the seat</source>
        <translation>Demander la place</translation>
    </message>
    <message>
        <source>%1 asks for %2&apos;s seat, and would see all that it holds.</source>
        <translation>%1 demande la place de %2 et verrait tout son jeu.</translation>
    </message>
    <message>
        <source>Give the seat</source>
        <translation>Donner la place</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
</context>
<context>
    <name>lan::SetupPage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>Play solo</source>
        <translation>Jouer en solo</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Héberger une partie</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>Et maintenant&#xa0;?</translation>
    </message>
</context>
<context>
    <name>lan::SetupPanel</name>
    <message>
        <source>Engine strength (Elo)</source>
        <translation>Force du moteur (Elo)</translation>
    </message>
    <message>
        <source>The game starts from the position that you opened.</source>
        <translation>La partie commence à la position que vous avez ouverte.</translation>
    </message>
    <message>
        <source>The game goes on from the position that you opened, after %1.</source>
        <translation>La partie reprend à la position que vous avez ouverte, après %1.</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Ouvrir la table</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Add people, or mix the bots</source>
        <translation>Ajouter des joueurs, varier les bots</translation>
    </message>
    <message>
        <source>Mix bots of different levels, or share this computer with a friend.</source>
        <translation>Mêlez des bots de niveaux différents, ou jouez à plusieurs sur cet ordinateur.</translation>
    </message>
    <message>
        <source>With your own house rules.</source>
        <translation>Avec vos règles maison.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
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
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Votre camp</translation>
    </message>
    <message>
        <source>You get it when your guest sits down, and they get the other.</source>
        <translation>Vous l’obtenez quand votre invité s’assoit&#xa0;; il prend l’autre.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
</context>
<context>
    <name>lan::SidePanel</name>
    <message>
        <source>Game log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Spectateurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>lan::SocketIoSession</name>
    <message>
        <source>Binary data is not used here.</source>
        <translation>Les données binaires ne sont pas utilisées ici.</translation>
    </message>
</context>
<context>
    <name>lan::StatsStrip</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>%1: won %L2, drawn %L3, lost %L4</source>
        <translation>%1&#xa0;: victoires %L2, nulles %L3, défaites %L4</translation>
    </message>
    <message>
        <source>Won with Hint or Undo: %L1</source>
        <translation>Victoires avec Conseil ou Annuler&#xa0;: %L1</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>%1 alone, %2: high score %L3</source>
        <translation>%1 en solitaire, %2&#xa0;: record %L3</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Votre bilan</translation>
    </message>
    <message>
        <source>Levels, wins by opponent, accuracy and high scores</source>
        <translation>Niveaux, victoires par adversaire, précision et records</translation>
    </message>
    <message>
        <source>Level reached: %1</source>
        <translation>Niveau atteint : %1</translation>
    </message>
    <message>
        <source>Latest accuracy: %1</source>
        <translation>Dernière précision : %1</translation>
    </message>
</context>
<context>
    <name>lan::Table</name>
    <message>
        <source>The host closed this table.</source>
        <translation>L’hôte a fermé cette table.</translation>
    </message>
    <message>
        <source>A game cannot be deleted during play. Save it first.</source>
        <translation>Une partie en cours ne peut pas être supprimée. Enregistrez-la d’abord.</translation>
    </message>
    <message>
        <source>A move can be taken back only if all the people play at one computer.</source>
        <translation>On ne peut annuler un coup que si tout le monde joue sur le même ordinateur.</translation>
    </message>
</context>
<context>
    <name>lan::TableConnection</name>
    <message>
        <source>The host sent something unreadable: %1</source>
        <translation>L’hôte a envoyé un message illisible&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>lan::TableLauncher</name>
    <message>
        <source>This version of LAN Games does not have that table&apos;s game. Update to play it.</source>
        <translation>Cette version de LAN Games n’a pas le jeu de cette table. Faites la mise à jour pour y jouer.</translation>
    </message>
    <message>
        <source>Setting the table…</source>
        <translation>On met la table…</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Connexion à %1…</translation>
    </message>
</context>
<context>
    <name>lan::TablePage</name>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Celebrate</source>
        <translation>Faire la fête</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Key: F1</source>
        <translation>Touche&#xa0;: F1</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Touche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Resign this game for %1?</source>
        <translation>Abandonner cette partie pour %1&#xa0;?</translation>
    </message>
    <message>
        <source>Close this table? Still here: %1.</source>
        <translation>Fermer cette table&#xa0;? Encore là&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Fermer la table</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Passer le relais</translation>
    </message>
    <message>
        <source>Another player here</source>
        <translation>Un autre joueur ici</translation>
    </message>
    <message>
        <source>Mute or remove</source>
        <translation>Sourdine ou exclusion</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Last round · %1</source>
        <translation>Dernier tour · %1</translation>
    </message>
    <message>
        <source>Play stands still.</source>
        <translation>La partie est suspendue.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Start the guide</source>
        <translation>Lancer le guide</translation>
    </message>
    <message>
        <source>Review the game so far</source>
        <translation>Analyser la partie jusqu’ici</translation>
    </message>
    <message>
        <source>%1 proposes: %2</source>
        <translation>%1 propose&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has opened the next table.</source>
        <translation>%1 a ouvert la table suivante.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Retour à l’analyse</translation>
    </message>
</context>
<context>
    <name>lan::TableRegistry</name>
    <message>
        <source>This host has reached its limit of %1 unfinished tables.</source>
        <translation>Cet hôte a atteint sa limite de %1 tables en cours.</translation>
    </message>
    <message>
        <source>That table is private.</source>
        <translation>Cette table est privée.</translation>
    </message>
</context>
<context>
    <name>lan::TableReviews</name>
    <message>
        <source>Until this game is over, only its player can review it.</source>
        <translation>Tant que cette partie n’est pas terminée, seule la personne qui la joue peut l’analyser.</translation>
    </message>
    <message>
        <source>The host is busy with other reviews. Try again in a moment.</source>
        <translation>L’hôte est occupé par d’autres analyses. Réessayez dans un instant.</translation>
    </message>
</context>
<context>
    <name>lan::TakebackBanner</name>
    <message>
        <source>Waiting for %1 to agree…</source>
        <translation>En attente de l’accord de %1…</translation>
    </message>
    <message>
        <source>%1 asks to take back their last move.</source>
        <translation>%1 demande à reprendre son dernier coup.</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Let it stand</source>
        <translation>Le maintenir</translation>
    </message>
    <message>
        <source>The game has gone on, so the move stands.</source>
        <translation>La partie a continué, le coup est donc maintenu.</translation>
    </message>
</context>
<context>
    <name>lan::Tile</name>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2 players</source>
        <translation>%1–%2 joueurs</translation>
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
        <translation>Les trames sont du texte, pas du binaire.</translation>
    </message>
</context>
<context>
    <name>lan::life::LifeBoard</name>
    <message>
        <source>Payday %1</source>
        <translation>Paie %1</translation>
    </message>
    <message>
        <source>Stock %1</source>
        <translation>Action %1</translation>
    </message>
    <message>
        <source>Loan %1</source>
        <translation>Prêt %1</translation>
    </message>
    <message>
        <source>Salary %1</source>
        <translation>Salaire %1</translation>
    </message>
    <message>
        <source>No house within reach</source>
        <translation>Aucune maison abordable</translation>
    </message>
    <message>
        <source>Insured!</source>
        <translation>C’est assuré&#xa0;!</translation>
    </message>
    <message>
        <source>A Life tile</source>
        <translation>Un jeton Destin</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>À vous de jouer.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>À %1 de jouer.</translation>
    </message>
    <message>
        <source>Spin again!</source>
        <translation>Relancez la roue&#xa0;!</translation>
    </message>
    <message>
        <source>Your turn: spin the wheel.</source>
        <translation>À vous&#xa0;: tournez la roue.</translation>
    </message>
    <message>
        <source>Show the count</source>
        <translation>Voir le bilan</translation>
    </message>
    <message>
        <source>Hide the count</source>
        <translation>Masquer le bilan</translation>
    </message>
    <message>
        <source>Spin the wheel.</source>
        <translation>Tournez la roue.</translation>
    </message>
    <message>
        <source>Follow the sign “%1”.</source>
        <translation>Suivez le panneau «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Take the career “%1”.</source>
        <translation>Prenez le métier «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Take the salary of %1.</source>
        <translation>Prenez le salaire de %1.</translation>
    </message>
    <message>
        <source>Buy the house “%1”.</source>
        <translation>Achetez la maison «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Insure your car.</source>
        <translation>Assurez votre voiture.</translation>
    </message>
    <message>
        <source>Insure your life.</source>
        <translation>Prenez une assurance vie.</translation>
    </message>
    <message>
        <source>Buy the stock on number %1.</source>
        <translation>Achetez l’action n°&#xa0;%1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Rent %1</source>
        <translation>Loyer %1</translation>
    </message>
    <message>
        <source>Perk %1</source>
        <translation>Extra %1</translation>
    </message>
    <message>
        <source>You have %1 in cash.</source>
        <translation>Vous avez %1 en liquide.</translation>
    </message>
    <message>
        <source>Your square</source>
        <translation>Votre case</translation>
    </message>
    <message>
        <source>married</source>
        <translation>en couple</translation>
    </message>
    <message>
        <source>1 child</source>
        <translation>1 enfant</translation>
    </message>
    <message numerus="yes">
        <source>%n children</source>
        <translation>
            <numerusform>%n enfant</numerusform>
            <numerusform>%n enfants</numerusform>
        </translation>
    </message>
    <message>
        <source>Car insured</source>
        <translation>Auto assurée</translation>
    </message>
    <message>
        <source>Life insured</source>
        <translation>Vie assurée</translation>
    </message>
    <message>
        <source>Stock on %1</source>
        <translation>Action n°&#xa0;%1</translation>
    </message>
    <message>
        <source>tiles %1</source>
        <translation>jetons %1</translation>
    </message>
    <message>
        <source>You have</source>
        <translation>Vous avez</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Devant vous</translation>
    </message>
    <message>
        <source>Choose your road. Work pays you sooner. College takes longer, but leads to better jobs.</source>
        <translation>Choisissez votre route. Le travail paie plus tôt. Les études sont plus longues, mais mènent à de meilleurs métiers.</translation>
    </message>
    <message>
        <source>Spin the wheel to drive your car. The square where you stop tells what happens. Try to be the richest when you retire.</source>
        <translation>Tournez la roue pour conduire votre voiture. La case où vous vous arrêtez dit ce qui arrive. Essayez d’être le plus riche à la retraite.</translation>
    </message>
    <message>
        <source>Pick a job. Read the cards first: each one tells what that job gives you.</source>
        <translation>Choisissez un métier. Lisez d’abord les cartes&#xa0;: chacune dit ce que ce métier vous rapporte.</translation>
    </message>
    <message>
        <source>Pick a salary. You get it on every payday square, even if you only drive past.</source>
        <translation>Choisissez un salaire. Vous le touchez à chaque case de paie, même si vous ne faites que passer.</translation>
    </message>
    <message>
        <source>Pick a house. You pay its price now, and its value counts for you at the end.</source>
        <translation>Choisissez une maison. Vous payez son prix maintenant, et sa valeur compte pour vous à la fin.</translation>
    </message>
    <message>
        <source>You may buy insurance before you spin. You pay once, and then an accident of that kind costs you nothing.</source>
        <translation>Avant de tourner, vous pouvez acheter une assurance. Vous payez une fois, puis un accident de ce genre ne vous coûte rien.</translation>
    </message>
    <message>
        <source>A stock is a lucky number. Buy one, and the bank pays you whenever anybody spins it.</source>
        <translation>Une action est un numéro porte-bonheur. Achetez-en une, et la banque vous paie chaque fois qu’il sort.</translation>
    </message>
    <message>
        <source>Time to retire. The countryside gives you Life tiles, which are worth money. The millionaires&apos; prize goes only to the richest there.</source>
        <translation>C’est la retraite. La campagne vous donne des jetons Destin, qui valent de l’argent. Le prix des millionnaires ne va qu’au plus riche d’entre eux.</translation>
    </message>
</context>
<context>
    <name>lan::risk::RiskBoard</name>
    <message>
        <source>1 land</source>
        <translation>1 terr.</translation>
    </message>
    <message numerus="yes">
        <source>%n lands</source>
        <translation>
            <numerusform>%n terr.</numerusform>
            <numerusform>%n terr.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 card</source>
        <translation>1 carte</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>à vous</translation>
    </message>
    <message>
        <source>capital</source>
        <translation>capitale</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>sélectionné</translation>
    </message>
    <message>
        <source>chance of conquest %1</source>
        <translation>chances de conquête %1</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Frontières</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>infanterie</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>cavalerie</translation>
    </message>
    <message>
        <source>artillery</source>
        <translation>artillerie</translation>
    </message>
    <message>
        <source>wild card</source>
        <translation>joker</translation>
    </message>
    <message>
        <source>You have</source>
        <translation>Vous avez</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 sur %3</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Vos cartes</translation>
    </message>
    <message>
        <source>Your mission: %1</source>
        <translation>Mission&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lands in your colour are yours, and the number counts their armies. Hold every capital to win.</source>
        <translation>Les territoires de votre couleur sont à vous, et le nombre indique leurs armées. Tenez toutes les capitales pour gagner.</translation>
    </message>
    <message>
        <source>Lands in your colour are yours, and the number counts their armies. Complete your secret mission to win.</source>
        <translation>Les territoires de votre couleur sont à vous, et le nombre indique leurs armées. Remplissez votre mission secrète pour gagner.</translation>
    </message>
    <message>
        <source>Lands in your colour are yours, and the number counts their armies. Conquer the whole map to win.</source>
        <translation>Les territoires de votre couleur sont à vous, et le nombre indique leurs armées. Conquérez toute la carte pour gagner.</translation>
    </message>
    <message>
        <source>The game ends after round %1 at the latest.</source>
        <translation>La partie finit au plus tard après la manche %1.</translation>
    </message>
    <message>
        <source>Each turn begins with new armies. Click your lands to place them, best where you want to attack.</source>
        <translation>Chaque tour commence par de nouvelles armées. Cliquez sur vos territoires pour les placer, de préférence là où vous voulez attaquer.</translation>
    </message>
    <message>
        <source>To attack, click a land of yours with two or more armies, then a neighbour that is not yours. You do not have to attack.</source>
        <translation>Pour attaquer, cliquez sur un de vos territoires avec au moins deux armées, puis sur un voisin adverse. Attaquer n’est pas obligatoire.</translation>
    </message>
    <message>
        <source>In a battle the highest dice are compared. The lower one loses an army, and the defender wins a tie. Beat the last army to take the land.</source>
        <translation>Au combat, on compare les meilleurs dés. Le plus faible perd une armée, et le défenseur gagne les égalités. Battez la dernière pour prendre le territoire.</translation>
    </message>
    <message>
        <source>To end your turn, you may move armies once between connected lands of yours. One army always stays behind.</source>
        <translation>En fin de tour, vous pouvez déplacer une fois des armées entre vos territoires reliés. Une armée reste toujours sur place.</translation>
    </message>
    <message>
        <source>These lands are one continent. Hold all of a continent, and you get extra armies in every turn.</source>
        <translation>Ces territoires forment un continent. Tenez un continent entier, et vous recevez des armées en plus à chaque tour.</translation>
    </message>
    <message>
        <source>Take turns to put one army on an empty land. When none is empty, add armies to your own.</source>
        <translation>Chacun à son tour pose une armée sur un territoire vide. Quand il n’y en a plus, renforcez les vôtres.</translation>
    </message>
    <message>
        <source>You get a card for each turn in which you take a land. These three make a set: trade them for more armies.</source>
        <translation>Vous recevez une carte à chaque tour où vous prenez un territoire. Ces trois-là vont ensemble&#xa0;: échangez-les contre des armées.</translation>
    </message>
</context>
</TS>
