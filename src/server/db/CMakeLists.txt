ttt_module(db
  SOURCES
    codes.c games.c hasher.c keys.c log.c names.c passwords.c ratings.c schema.c soundness.c
    tokens.c transaction.c users.c writer.c
  USES ttt_coach ttt_database ttt_protocol PkgConfig::SODIUM PkgConfig::UTF8PROC)
