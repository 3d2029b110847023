ttt_module(api SOURCES call.c game_json.c game_routes.c list_routes.c mail_routes.c routes.c
  call_passwords.c session_routes.c user_routes.c
  friend_routes.c seats.c
  USES ttt_mail ttt_play PkgConfig::JANSSON)
