ttt_module(api
  SOURCES
    action_routes.c call.c call_names.c call_passwords.c game_routes.c list.c list_routes.c
    mail_routes.c mailbox_routes.c routes.c seats.c session_routes.c user_routes.c
  USES ttt_mail ttt_play)
