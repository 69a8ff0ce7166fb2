#!/bin/sh
# While this file is /usr/sbin/policy-rc.d, Debian starts no service that a package installs.
exit 101
