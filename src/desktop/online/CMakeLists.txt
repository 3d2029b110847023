ttt_module(online
  SOURCES account.c actions.c clock.c game.c invitation.c news.c request.c results.c seat.c session.c
  USES ttt_app PkgConfig::JANSSON PkgConfig::QRENCODE)
