ttt_module(data SOURCES computer.c games.c keys.c ledger.c log.c schema.c
  deletion.c hasher.c passwords.c tokens.c users.c writer.c
  referee.c timekeeper.c
  USES ttt_database ttt_engine PkgConfig::SODIUM PkgConfig::UTF8PROC)
