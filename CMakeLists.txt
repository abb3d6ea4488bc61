cmake_minimum_required(VERSION 3.18...3.31)
project(runout LANGUAGES CXX)

option(RUNOUT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(RUNOUT_STRICT "Treat compiler warnings as errors" OFF)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*/*.cpp)
# NOMINSIZE: nanobind would otherwise optimise the whole kernel for size.
nanobind_add_module(_kernel NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
target_include_directories(_kernel PRIVATE native)
target_compile_features(_kernel PRIVATE cxx_std_17)
target_link_libraries(_kernel PRIVATE Threads::Threads)

if(MSVC)
  target_compile_options(_kernel PRIVATE /utf-8 $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
else()
  # Fused multiply-adds round differently, and a seed must give the same digits on every CPU.
  target_compile_options(_kernel PRIVATE -Wall -Wextra -Wno-psabi -ffp-contract=off)
  if(RUNOUT_STRICT)
    target_compile_options(_kernel PRIVATE -Werror)
  endif()
  if(RUNOUT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(_kernel PRIVATE ${sanitizers} -O1 -g1 -UNDEBUG -D_GLIBCXX_ASSERTIONS)
    target_link_options(_kernel PRIVATE ${sanitizers})
  endif()
endif()

# Only inlined code reaches the AVX2 path (see native/core/cpu.h), and Clang's `flatten` inlines just one level
# of calls. So in the files that have such a path, Clang is told to inline far larger functions than it would.
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT RUNOUT_SANITIZE)
  set(deep_inlining -mllvm -inline-threshold=20000)
  if(MSVC)
    list(TRANSFORM deep_inlining PREPEND /clang:)
  endif()
  foreach(source IN LISTS sources)
    file(STRINGS "${source}" vector_paths REGEX "(vectorised|with_[a-z_]*floats)\\(")
    if(NOT vector_paths STREQUAL "" AND NOT source MATCHES "/bindings/[^/]*$")
      set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS "${deep_inlining}")
    endif()
  endforeach()
endif()

install(TARGETS _kernel LIBRARY DESTINATION runout/engine)
