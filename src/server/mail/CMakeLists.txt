ttt_require(CURL libcurl>=7.68)
ttt_module(mail SOURCES consent.c mail_job.c mailbox.c mailer.c message.c mime.c options.c outbox.c reply.c
  smtp.c
  USES ttt_db PkgConfig::CURL Threads::Threads)
