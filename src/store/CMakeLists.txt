ttt_require(SQLITE sqlite3>=3.35)
ttt_module(database
  SOURCES database.c database_aside.c database_file.c database_query.c database_rebuild.c
    database_salvage.c database_trouble.c database_upgrade.c
  USES ttt_os PkgConfig::SQLITE)
ttt_module(store
  SOURCES backlog.c desk.c game_rows.c games.c mistakes.c players.c progress.c rankings.c schema.c
    servers.c settings.c standings.c store.c streak.c studies.c transaction.c
  USES ttt_coach ttt_database ttt_table)
