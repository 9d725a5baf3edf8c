# GNU make. Sources are found by their folder, here and in CMakeLists.txt.

# Without the alignment, a short loop can be a third slower or not by where the linker puts it.
CFLAGS ?= -O3 -falign-loops=32
prefix = /usr/local
PREFIX ?= $(prefix)
bindir = $(PREFIX)/bin
libdir = $(PREFIX)/lib
includedir = $(PREFIX)/include
mandir = $(PREFIX)/share/man
BINDIR ?= $(bindir)
LIBDIR ?= $(libdir)
INCLUDEDIR ?= $(includedir)
MANDIR ?= $(mandir)
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions

# Where the programs go. A build with other flags can have a folder of its own.
OUT ?= bin

# Fused multiply-add rounds differently, which would change pictures from one processor to another.
REQUIRED_FLAGS = -Wall -Wextra -std=c11 -ffp-contract=off
# Only the programs use POSIX.
PROGRAM_FLAGS = -I. -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64
COMPILE = $(CC) $(REQUIRED_FLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS) -lm

VERSION := $(shell sed -n 's/.*MAZE_VERSION "\(.*\)"/\1/p' src/lib/maze.h)
NAMES := $(basename $(notdir $(wildcard bin/*.c)))
PROGRAMS := $(NAMES:%=$(OUT)/%)
SOURCES := $(sort $(wildcard format/*.c format/*/*.c src/*/*.c src/*/*/*.c))
OBJ := $(OUT)/obj
# The programs and the tests link this archive, which has all the code and is never installed.
INTERNAL := $(OBJ)/libmaze_internal.a
TOOLS := $(patsubst tests/tools/%.c,$(OBJ)/tools/%,$(wildcard tests/tools/*.c))
FUZZERS := $(patsubst tests/fuzz/%.c,$(OBJ)/fuzz/%,$(wildcard tests/fuzz/fuzz_*.c))
TEST_ENV = MAZE_BIN='$(abspath $(OUT))' MAZE_TOOLS='$(abspath $(OBJ))/tools'

ONLY_FOR_PROGRAMS := src/cli/% src/commands/% src/import/% src/pick/% src/play/% src/grade/%
LIBRARY_SOURCES := $(filter-out $(ONLY_FOR_PROGRAMS),$(SOURCES))
LIBRARY_HEADERS := $(filter-out $(ONLY_FOR_PROGRAMS),$(wildcard format/*.h format/*/*.h src/*/*.h src/*/*/*.h))

# Raise this, here and in CMakeLists.txt, if a release breaks programs linked with an earlier one.
ABI := 1
ifneq ($(findstring -apple-,$(shell $(CC) -dumpmachine)),)
SHARED := libmaze.$(VERSION).dylib
SONAME := libmaze.$(ABI).dylib
LINKER_NAME := libmaze.dylib
SHARED_FLAGS = -dynamiclib -install_name @rpath/$(SONAME) -headerpad_max_install_names \
	-compatibility_version $(ABI) -current_version $(VERSION)
RECORD_LOCATION = install_name_tool -id '$(LIBDIR)/$(SONAME)' '$(DESTDIR)$(LIBDIR)/$(SHARED)'
else
SHARED := libmaze.so.$(VERSION)
SONAME := libmaze.so.$(ABI)
LINKER_NAME := libmaze.so
SHARED_FLAGS = -shared -Wl,-soname,$(SONAME)
endif

# A build records its flags, each in a file. Every other goal takes them from there unless its own
# command line has them, so that `make test` and `make install` use what `make` built.
FLAG_RECORDS := $(addprefix $(OBJ)/flags/,CC CPPFLAGS CFLAGS LDFLAGS LDLIBS)
RECORDS := $(FLAG_RECORDS) $(addprefix $(OBJ)/flags/,REQUIRED_FLAGS PROGRAM_FLAGS SOURCES)
ifeq ($(filter all build,$(or $(MAKECMDGOALS),all)),)
$(foreach record,$(wildcard $(FLAG_RECORDS)),$(eval $(notdir $(record)) := $$(shell cat $(record))))
endif

.PHONY: all build library amalgamation tools fuzzers test check test-judges test-corpus test-installed test-portable test-faults \
	fuzz bench install uninstall dist clean FORCE
.DELETE_ON_ERROR:
.SUFFIXES:

all: build library
build: $(PROGRAMS) $(if $(filter bin,$(OUT)),maze)
library: $(OBJ)/libmaze.a $(OBJ)/$(SHARED)
tools: $(TOOLS)

maze: | bin/maze
	ln -sf bin/maze $@

$(PROGRAMS): $(OUT)/%: $(OBJ)/bin/%.o $(EXTRA_SOURCES:%.c=$(OBJ)/%.o) $(INTERNAL)
	$(LINK)

$(TOOLS): $(OBJ)/tools/%: $(OBJ)/tests/tools/%.o $(EXTRA_SOURCES:%.c=$(OBJ)/%.o) $(INTERNAL)
	@mkdir -p $(@D)
	$(LINK) -pthread

$(INTERNAL): $(SOURCES:%.c=$(OBJ)/%.o)
$(OBJ)/libmaze.a: $(OBJ)/maze.o
$(INTERNAL) $(OBJ)/libmaze.a:
	@rm -f $@
	@$(AR) qcs $@ $^

# Both libraries are built from one generated file, in which all but the calls of maze.h are static.
UNIT := $(OBJ)/amalgamation
$(UNIT)/maze.c: src/lib/amalgamate.awk $(LIBRARY_SOURCES) $(LIBRARY_HEADERS) $(OBJ)/flags/SOURCES
	@mkdir -p $(@D)
	cp src/lib/maze.h $(@D)
	@awk -f $< $(LIBRARY_SOURCES) >$@

out ?= .
amalgamation: $(UNIT)/maze.c
	mkdir -p '$(out)'
	cp $(UNIT)/maze.c $(UNIT)/maze.h '$(out)'

# The sections let a game's linker drop what it never calls. -fPIC comes after any -fPIE in CFLAGS.
$(OBJ)/maze.o: $(UNIT)/maze.c $(RECORDS)
	$(COMPILE) -fPIC -ffunction-sections -fdata-sections -c -o $@ $<

# The flags that are left out here make sense only for a program.
$(OBJ)/$(SHARED): $(OBJ)/maze.o
	@$(filter-out -static -static-pie -pie -no-pie -fPIE -fpie,$(LINK)) $(SHARED_FLAGS)

$(OBJ)/%.o: %.c $(RECORDS)
	@mkdir -p $(@D)
	$(CC) $(REQUIRED_FLAGS) $(PROGRAM_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# Rewritten only when the variable of that name changes, so that a change rebuilds everything.
$(RECORDS): export VALUE = $($(@F))
$(RECORDS): FORCE
	@mkdir -p $(@D)
	@printf '%s\n' "$$VALUE" | cmp -s - $@ || printf '%s\n' "$$VALUE" >$@

-include $(patsubst %.c,$(OBJ)/%.d,$(SOURCES) $(wildcard bin/*.c tests/*/*.c))

# With GNU parallel, bats runs one file on each processor.
BATS_JOBS = $(shell parallel --version 2>/dev/null | grep -q GNU && getconf _NPROCESSORS_ONLN)
test check: build tools
	$(TEST_ENV) bats $(if $(filter-out 1,$(BATS_JOBS)),--jobs $(BATS_JOBS) --no-parallelize-within-files) tests

# These need the outside programs that .ci/run installs, or the corpus.
test-judges test-corpus test-portable: test-%: build tools
	$(TEST_ENV) bats tests/$*

# Installs a copy with each build, into a temporary folder, and uses the library as a user would.
test-installed: build library
	$(TEST_ENV) bats tests/installed

# Builds the programs again with an allocator that fails on demand, and a leak checker.
SANITIZE = -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
test-faults: build tools
	$(MAKE) OUT=$(OBJ)/faulty CFLAGS='$(SANITIZE)' EXTRA_SOURCES=tests/faults/faulty_alloc.c \
		CPPFLAGS='-Dcalloc=faulty_calloc -Drealloc=faulty_realloc' \
		build $(OBJ)/faulty/obj/tools/library
	$(TEST_ENV) MAZE_FAULTY='$(abspath $(OBJ))/faulty' bats tests/faults

FUZZ_SECONDS ?= 5
fuzz: build tools
	$(MAKE) OUT=$(OBJ)/fuzzed CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' fuzzers
	$(TEST_ENV) tests/fuzz/run.sh $(OBJ)/fuzzed/obj/fuzz $(FUZZ_SECONDS)

fuzzers: $(FUZZERS)
$(FUZZERS): $(OBJ)/fuzz/%: $(OBJ)/tests/fuzz/%.o $(OBJ)/tests/fuzz/exercise.o $(INTERNAL)
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer

bench: build tools library
	@$(TEST_ENV) tests/bench/bench.sh

# $(call fill,NAME,FOLDER) installs the template src/lib/NAME.in into that folder of LIBDIR.
# The ^ anchors the prefix, since patsubst would split a folder's name at its spaces.
from_prefix = $(subst ^,,$(subst ^$(PREFIX)/,$${prefix}/,^$(1)))
POINTER_SIZE = $(shell echo __SIZEOF_POINTER__ | $(COMPILE) -E -P -x c - 2>/dev/null)
fill = sed -e 's|@prefix@|$(PREFIX)|' -e 's|@libdir@|$(call from_prefix,$(LIBDIR))|' \
	-e 's|@includedir@|$(call from_prefix,$(INCLUDEDIR))|' -e 's|@version@|$(VERSION)|' \
	-e 's|@soname@|$(SONAME)|' -e 's|@pointer_size@|$(POINTER_SIZE)|' \
	src/lib/$(1).in >'$(DESTDIR)$(LIBDIR)/$(2)/$(1)' && \
	chmod 644 '$(DESTDIR)$(LIBDIR)/$(2)/$(1)'

install: build library
	mkdir -p '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(COMPLETIONDIR)' '$(DESTDIR)$(INCLUDEDIR)' \
		'$(DESTDIR)$(LIBDIR)/pkgconfig' '$(DESTDIR)$(LIBDIR)/cmake/maze' \
		'$(DESTDIR)$(MANDIR)/man1' '$(DESTDIR)$(MANDIR)/man3' '$(DESTDIR)$(MANDIR)/man5'
	install -m 755 $(PROGRAMS) '$(DESTDIR)$(BINDIR)'
	for page in man/*.[135]; do \
		install -m 644 $$page '$(DESTDIR)$(MANDIR)'/man$${page##*.} || exit; \
	done
	for name in $(NAMES); do \
		install -m 644 src/cli/completion.bash '$(DESTDIR)$(COMPLETIONDIR)'/$$name || exit; \
	done
	install -m 644 src/lib/maze.h '$(DESTDIR)$(INCLUDEDIR)'
	install -m 644 $(OBJ)/libmaze.a '$(DESTDIR)$(LIBDIR)'
	install -m 755 $(OBJ)/$(SHARED) '$(DESTDIR)$(LIBDIR)'
	$(RECORD_LOCATION)
	ln -sf $(SHARED) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/$(LINKER_NAME)'
	$(call fill,maze.pc,pkgconfig)
	$(call fill,maze-config.cmake,cmake/maze)
	$(call fill,maze-config-version.cmake,cmake/maze)

IN_LIBDIR := libmaze.a $(SHARED) $(SONAME) $(LINKER_NAME) pkgconfig/maze.pc \
	cmake/maze/maze-config.cmake cmake/maze/maze-config-version.cmake
uninstall:
	rm -f $(NAMES:%='$(DESTDIR)$(BINDIR)/%') $(NAMES:%='$(DESTDIR)$(COMPLETIONDIR)/%') \
		$(IN_LIBDIR:%='$(DESTDIR)$(LIBDIR)/%') '$(DESTDIR)$(INCLUDEDIR)/maze.h'
	for page in $(notdir $(wildcard man/*.[135])); do \
		rm -f '$(DESTDIR)$(MANDIR)'/man$${page##*.}/$$page || exit; \
	done
	rmdir '$(DESTDIR)$(LIBDIR)/cmake/maze' 2>/dev/null || true

# Copies files rather than ask git, so that it works from an unpacked tarball too.
# With SOURCE_DATE_EPOCH and GNU tar, the same files give the same bytes.
DIST := maze-$(VERSION)
REPRODUCIBLE = --format=ustar --sort=name --mtime=@$(SOURCE_DATE_EPOCH) --owner=0 --group=0 \
	--numeric-owner --mode=u=rwX,go=rX,a-s
dist: $(UNIT)/maze.c
	rm -rf $(OBJ)/$(DIST)
	mkdir -p $(OBJ)/$(DIST)/bin
	cp bin/*.c $(OBJ)/$(DIST)/bin
	cp -R Makefile CMakeLists.txt *.md .ci .clang-format .clang-tidy .gitattributes .gitignore \
		format src tests man $(UNIT)/maze.c $(UNIT)/maze.h $(OBJ)/$(DIST)
	tar -C $(OBJ) $(if $(SOURCE_DATE_EPOCH),$(REPRODUCIBLE)) -cf $(OBJ)/$(DIST).tar $(DIST)
	gzip -9nc $(OBJ)/$(DIST).tar >$(DIST).tar.gz
	rm -rf $(OBJ)/$(DIST) $(OBJ)/$(DIST).tar

clean:
	rm -rf $(OBJ) $(PROGRAMS) maze $(DIST).tar.gz
