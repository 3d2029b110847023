ttt_module(db
  SOURCES games.c hasher.c keys.c log.c passwords.c schema.c tokens.c transaction.c users.c writer.c
  USES ttt_database PkgConfig::SODIUM PkgConfig::UTF8PROC)
target_link_libraries(ttt_db PUBLIC ttt_play)
