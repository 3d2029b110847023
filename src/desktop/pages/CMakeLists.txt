file(GLOB pages CONFIGURE_DEPENDS */*.c)
ttt_module(pages SOURCES table.c ${pages} USES ttt_widgets)
