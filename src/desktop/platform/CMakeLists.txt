ttt_module(platform
  SOURCES audio.c disk_worker.c events.c loop.c mixer.c synth.c engine_worker.c video.c voice.c window.c
  TWINS environment
  USES ttt_input ttt_view PkgConfig::SDL)
# SDL2_mixer is loaded on first use (mixer.c), so only its header is needed here.
target_include_directories(ttt_platform SYSTEM PRIVATE ${MIXER_INCLUDE_DIRS})
