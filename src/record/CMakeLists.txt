ttt_require(EXPAT expat>=2.2)
ttt_module(record
  SOURCES choice.c columns.c decode.c file.c game.c list.c list_line.c moves.c native.c
  native_write.c position_text.c psq.c record.c result.c rif.c rules.c sgf.c sgf_study.c sgf_tree.c
  sgf_write.c span.c study_write.c words.c writing.c
  USES ttt_coach ttt_table ttt_os PkgConfig::EXPAT ${TTT_ICONV})
