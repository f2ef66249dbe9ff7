# CPack runs this on the files of the .deb, to meet Debian's policy.
set(share ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/usr/share)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/gamenight/changelog "gamenight (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * CHANGELOG.md in this folder lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
execute_process(COMMAND gzip -9n ${share}/doc/gamenight/changelog ${share}/man/man6/gamenight.6 COMMAND_ERROR_IS_FATAL ANY)
