# Read by llama.cpp's own build, to make it short. Only the vocabulary is ever loaded, so nothing
# that runs a model is needed, and only the code that tokenizes is worth optimising.
set(LLAMA_BUILD_COMMON OFF)
foreach(part CPU METAL BLAS ACCELERATE OPENMP NATIVE CCACHE)
  set(GGML_${part} OFF)
endforeach()

if(NOT MSVC)
  set(CMAKE_C_FLAGS_RELEASE "-O0 -DNDEBUG")
  set(CMAKE_CXX_FLAGS_RELEASE "-O0 -DNDEBUG")
  cmake_language(DEFER CALL set_source_files_properties src/llama-vocab.cpp src/unicode.cpp
    DIRECTORY src PROPERTIES COMPILE_OPTIONS -O2)
endif()
