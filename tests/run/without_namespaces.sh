#!/bin/bash
# without_namespaces.sh root|user COMMAND...: runs the command where no user namespace can be made,
# as root with every capability or as an ordinary user. A machine that is like that needs no help.
set -eu
identity=(--uid 1000 --gid 1000 --cap-drop ALL)
if [[ $1 == root ]]; then identity=(--uid 0 --gid 0 --cap-add ALL); fi
shift
bwrap --unshare-user --dev-bind / / true 2>/dev/null || exec "$@"
exec bwrap --unshare-user --disable-userns "${identity[@]}" --dev-bind / / "$@"
