# add_subdirectory(pqmote), then target_link_libraries(firmware PRIVATE pqmote::pqmote).
cmake_minimum_required(VERSION 3.16)
project(pqmote VERSION 0.1.0 LANGUAGES C)

set(PQMOTE_PROFILE fast CACHE STRING "fast, or small for the least RAM and flash")
set_property(CACHE PQMOTE_PROFILE PROPERTY STRINGS fast small)
option(PQMOTE_PORTABLE "Use plain C, whatever the chip" OFF)

string(TOLOWER "${PQMOTE_PROFILE}" profile)
if(NOT profile MATCHES "^(fast|small)$")
    message(FATAL_ERROR "PQMOTE_PROFILE is '${PQMOTE_PROFILE}'; choose fast or small")
endif()

# Every file is compiled for every chip: src/common/config.h empties those that do not apply.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
add_library(pqmote STATIC ${sources})
add_library(pqmote::pqmote ALIAS pqmote)
target_include_directories(pqmote PUBLIC include)
target_compile_features(pqmote PRIVATE c_std_99)

if(profile STREQUAL small)
    target_compile_definitions(pqmote PRIVATE PQM_SMALL)
endif()

if(PQMOTE_PORTABLE OR NOT CMAKE_C_COMPILER_ID MATCHES "^(GNU|Clang)$" OR APPLE OR WIN32)
    target_compile_definitions(pqmote PRIVATE PQM_PORTABLE)
else()
    # The assembly must see the same chip as the C, so the C compiler builds it, with the C flags.
    file(GLOB_RECURSE assembly CONFIGURE_DEPENDS src/*.S)
    target_sources(pqmote PRIVATE ${assembly})
    set_source_files_properties(${assembly} PROPERTIES
        LANGUAGE C COMPILE_OPTIONS "-xassembler-with-cpp;-Wa,--noexecstack")
endif()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(pqmote PRIVATE -ffunction-sections -fdata-sections)
endif()
