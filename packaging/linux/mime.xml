<?xml version="1.0" encoding="UTF-8"?>
<!-- The German, Spanish and French texts are model-translated. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lan-games-table">
    <comment>Saved game of LAN Games</comment>
    <comment xml:lang="de">Gespeichertes Spiel von LAN Games</comment>
    <comment xml:lang="es">Partida guardada de LAN Games</comment>
    <comment xml:lang="fr">Partie enregistrée de LAN Games</comment>
    <sub-class-of type="application/zstd"/>
    <icon name="lan-games"/>
    <glob pattern="*.langame"/>
  </mime-type>
  <mime-type type="application/x-draughts-pdn">
    <comment>PDN draughts game notation</comment>
    <comment xml:lang="de">PDN-Damespielnotation</comment>
    <comment xml:lang="es">Notación de partidas de damas PDN</comment>
    <comment xml:lang="fr">Notation de parties de dames PDN</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="text-x-generic"/>
    <glob pattern="*.pdn"/>
  </mime-type>
  <!-- The system's database describes this type, in every language. -->
  <mime-type type="application/vnd.chess-pgn">
    <glob pattern="*.pgn"/>
  </mime-type>
</mime-info>
