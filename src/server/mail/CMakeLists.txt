ttt_require(CURL libcurl>=7.68)
ttt_module(mail SOURCES consent.c letter.c mailer.c mime.c options.c outbox.c reply.c round.c
  smtp.c
  USES ttt_data PkgConfig::CURL Threads::Threads)
