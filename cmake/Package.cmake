# What `cmake --install` and `cpack` deliver: the command, the solvers and their CMake package.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/upsolve")
install(TARGETS upsolve EXPORT upsolve-targets)
install(DIRECTORY include/upsolve DESTINATION include)
install(EXPORT upsolve-targets NAMESPACE upsolve:: DESTINATION "${package_folder}")
write_basic_package_version_file(upsolve-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/upsolve-config.cmake cmake/FindCaDiCaL.cmake
              "${PROJECT_BINARY_DIR}/upsolve-config-version.cmake"
        DESTINATION "${package_folder}")

if(UPSOLVE_COMMAND)
  install(TARGETS upsolve_command)
  install(DIRECTORY docs/ TYPE DOC)
  install(DIRECTORY examples/editors TYPE DOC)

  set(generated "${PROJECT_BINARY_DIR}/src/cli")
  install(FILES "${generated}/upsolve.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${generated}/upsolve.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME upsolve)
  install(FILES "${generated}/upsolve.zsh" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions" RENAME _upsolve)
  install(FILES "${generated}/upsolve.fish" DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
  # The page's editor is compiled into the command.
  install(FILES /usr/share/doc/libjs-codemirror/copyright TYPE DOC RENAME codemirror-copyright OPTIONAL)

  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The upsolve project")
  set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "Checks programs in a sandbox against built-in solvers, which are also a C++ library.")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS bubblewrap)
  # A learner needs the toolchain of one language; only the library needs those after nodejs.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
      "g++, default-jdk-headless, python3, nodejs, libgmp-dev, libhwy-dev, libcadical-dev, pkgconf")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "git, curl")  # To clone a collection, and to download a statement.
  include(CPack)
endif()
