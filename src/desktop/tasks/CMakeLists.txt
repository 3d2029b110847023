ttt_module(tasks SOURCES disk_task.c engine_task.c settings.c USES ttt_record ttt_remote ttt_store ttt_theme)
