lan_library(lan-kit kit lan-match Qt6::Svg Qt6::Widgets)
lan_resources(lan-kit avatars/*.svg icons/*.svg)

foreach(game IN LISTS LAN_GAMES)
    lan_library(lan-board-${game} games/${game} lan-kit lan-game-${game})
    lan_resources(lan-board-${game} games/${game}/*)
endforeach()
lan_catalogue(lan-looks-catalogue GameLook gameLook allLooks ui/kit/GameLook.h lan-board- lan-kit)
