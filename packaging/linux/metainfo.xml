<?xml version="1.0" encoding="UTF-8"?>
<!-- The German, Spanish and French texts are model-translated.
     The project has no domain, so its id is in a reserved one. -->
<component type="desktop-application">
  <id>invalid.lan_games.lan_games</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>LAN Games</name>
  <summary>Board games with friends on the LAN, or against bots</summary>
  <summary xml:lang="de">Brettspiele mit Freunden im LAN oder gegen Bots</summary>
  <summary xml:lang="es">Juegos de mesa con amigos en la red local o contra bots</summary>
  <summary xml:lang="fr">Jeux de société entre amis en réseau local ou contre des bots</summary>
  <description>
    <p>Board games for a game night. One player hosts, and friends on the same network see the table and join from their own desktops. Every game also has bots at three levels, and every move is saved.</p>
    <p xml:lang="de">Brettspiele für einen Spieleabend. Eine Person richtet das Spiel aus, und Freunde im selben Netzwerk sehen den Tisch und treten von ihren eigenen Computern aus bei. Jedes Spiel hat auch Bots in drei Stufen, und jeder Zug wird gespeichert.</p>
    <p xml:lang="es">Juegos de mesa para una noche de juegos. Una persona organiza la partida, y sus amigos en la misma red ven la mesa y se unen desde sus propios equipos. Cada juego tiene además bots de tres niveles, y cada jugada se guarda.</p>
    <p xml:lang="fr">Des jeux de société pour une soirée jeux. Une personne héberge la partie, et ses amis sur le même réseau voient la table et la rejoignent depuis leur ordinateur. Chaque jeu a aussi des bots à trois niveaux, et chaque coup est enregistré.</p>
  </description>
  <launchable type="desktop-id">lan-games.desktop</launchable>
  <provides>
    <binary>lan-games</binary>
    <binary>lan-games-cli</binary>
    <mediatype>application/x-lan-games-table</mediatype>
    <mediatype>application/vnd.chess-pgn</mediatype>
    <mediatype>application/x-draughts-pdn</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
