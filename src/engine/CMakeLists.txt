ttt_module(engine SOURCES limit.c USES ttt_core Threads::Threads m)
