ttt_module(record
  SOURCES decode.c file.c game.c list.c native.c native_write.c psq.c record.c sgf.c sgf_tree.c span.c
  USES ttt_table ttt_os ${TTT_ICONV})
