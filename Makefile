# GNU make. Sources are found by their folder, here and in CMakeLists.txt.

CFLAGS ?= -O3
prefix = /usr/local
PREFIX ?= $(prefix)
bindir = $(PREFIX)/bin
mandir = $(PREFIX)/share/man
BINDIR ?= $(bindir)
MANDIR ?= $(mandir)
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions

# Where the programs go. A build with other flags can have a folder of its own.
OUT ?= bin

# Fused multiply-add rounds differently, which would change pictures from one processor to another.
REQUIRED_FLAGS = -Wall -Wextra -std=c11 -ffp-contract=off -I. -D_XOPEN_SOURCE=700 \
	-D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64
COMPILE = $(CC) $(REQUIRED_FLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS) -lm

VERSION := $(shell sed -n 's/.*MAZE_VERSION "\(.*\)"/\1/p' src/lib/maze.h)
NAMES := $(basename $(notdir $(wildcard bin/*.c)))
PROGRAMS := $(NAMES:%=$(OUT)/%)
LIBRARY_SOURCES := $(sort $(wildcard format/*.c format/*/*.c src/*/*.c src/*/*/*.c))
OBJ := $(OUT)/obj
LIBRARY := $(OBJ)/libmaze.a
TOOLS := $(patsubst tests/tools/%.c,$(OBJ)/tools/%,$(wildcard tests/tools/*.c))
FUZZERS := $(patsubst tests/fuzz/%.c,$(OBJ)/fuzz/%,$(wildcard tests/fuzz/fuzz_*.c))
TEST_ENV = MAZE_BIN='$(abspath $(OUT))' MAZE_TOOLS='$(abspath $(OBJ))/tools'

# A build records its flags, each in a file. Every other goal takes them from there unless its own
# command line has them, so that `make test` and `make install` use what `make` built.
FLAG_RECORDS := $(addprefix $(OBJ)/flags/,CC CPPFLAGS CFLAGS LDFLAGS LDLIBS)
RECORDS := $(FLAG_RECORDS) $(addprefix $(OBJ)/flags/,REQUIRED_FLAGS LIBRARY_SOURCES)
ifeq ($(filter all build,$(or $(MAKECMDGOALS),all)),)
$(foreach record,$(wildcard $(FLAG_RECORDS)),$(eval $(notdir $(record)) := $$(shell cat $(record))))
endif

.PHONY: all build tools fuzzers test check test-judges test-corpus test-faults fuzz bench install uninstall \
	dist clean FORCE
.DELETE_ON_ERROR:
.SUFFIXES:

all: build
build: $(PROGRAMS) $(if $(filter bin,$(OUT)),maze)
tools: $(TOOLS)

maze: | bin/maze
	ln -sf bin/maze $@

$(PROGRAMS): $(OUT)/%: $(OBJ)/bin/%.o $(EXTRA_SOURCES:%.c=$(OBJ)/%.o) $(LIBRARY)
	$(LINK)

$(TOOLS): $(OBJ)/tools/%: $(OBJ)/tests/tools/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK)

$(LIBRARY): $(LIBRARY_SOURCES:%.c=$(OBJ)/%.o)
	@rm -f $@
	@$(AR) qcs $@ $^

$(OBJ)/%.o: %.c $(RECORDS)
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

# Rewritten only when the variable of that name changes, so that a change rebuilds everything.
$(RECORDS): export VALUE = $($(@F))
$(RECORDS): FORCE
	@mkdir -p $(@D)
	@printf '%s\n' "$$VALUE" | cmp -s - $@ || printf '%s\n' "$$VALUE" >$@

-include $(patsubst %.c,$(OBJ)/%.d,$(LIBRARY_SOURCES) $(wildcard bin/*.c tests/*/*.c))

test check: build tools
	$(TEST_ENV) bats tests

# These need the outside programs that .ci/run installs, or the corpus.
test-judges test-corpus: test-%: build tools
	$(TEST_ENV) bats tests/$*

# Builds the programs again with an allocator that fails on demand, and a leak checker.
SANITIZE = -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
test-faults: build tools
	$(MAKE) OUT=$(OBJ)/faulty CFLAGS='$(SANITIZE)' EXTRA_SOURCES=tests/faults/faulty_alloc.c \
		CPPFLAGS='-Dcalloc=faulty_calloc -Drealloc=faulty_realloc' build
	$(TEST_ENV) MAZE_FAULTY='$(abspath $(OBJ))/faulty' bats tests/faults

FUZZ_SECONDS ?= 5
fuzz: build tools
	$(MAKE) OUT=$(OBJ)/fuzzed CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' fuzzers
	$(TEST_ENV) tests/fuzz/run.sh $(OBJ)/fuzzed/obj/fuzz $(FUZZ_SECONDS)

fuzzers: $(FUZZERS)
$(FUZZERS): $(OBJ)/fuzz/%: $(OBJ)/tests/fuzz/%.o $(OBJ)/tests/fuzz/exercise.o $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer

bench: build tools
	@$(TEST_ENV) tests/bench/bench.sh

MAN1 := $(notdir $(wildcard man/*.1))
install: build
	mkdir -p '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(MANDIR)/man1' '$(DESTDIR)$(MANDIR)/man5' \
		'$(DESTDIR)$(COMPLETIONDIR)'
	install -m 755 $(PROGRAMS) '$(DESTDIR)$(BINDIR)'
	install -m 644 man/*.1 '$(DESTDIR)$(MANDIR)/man1'
	install -m 644 man/maze.5 '$(DESTDIR)$(MANDIR)/man5'
	for name in $(NAMES); do \
		install -m 644 src/cli/completion.bash '$(DESTDIR)$(COMPLETIONDIR)'/$$name || exit; \
	done

uninstall:
	rm -f $(NAMES:%='$(DESTDIR)$(BINDIR)/%') $(NAMES:%='$(DESTDIR)$(COMPLETIONDIR)/%') \
		$(MAN1:%='$(DESTDIR)$(MANDIR)/man1/%') '$(DESTDIR)$(MANDIR)/man5/maze.5'

# Copies files rather than ask git, so that it works from an unpacked tarball too.
# With SOURCE_DATE_EPOCH and GNU tar, the same files give the same bytes.
DIST := maze-$(VERSION)
REPRODUCIBLE = --format=ustar --sort=name --mtime=@$(SOURCE_DATE_EPOCH) --owner=0 --group=0 \
	--numeric-owner --mode=u=rwX,go=rX,a-s
dist:
	rm -rf $(OBJ)/$(DIST)
	mkdir -p $(OBJ)/$(DIST)/bin
	cp bin/*.c $(OBJ)/$(DIST)/bin
	cp -R Makefile CMakeLists.txt *.md .ci .clang-format .clang-tidy .gitattributes .gitignore \
		format src tests man $(OBJ)/$(DIST)
	tar -C $(OBJ) $(if $(SOURCE_DATE_EPOCH),$(REPRODUCIBLE)) -cf $(OBJ)/$(DIST).tar $(DIST)
	gzip -9nc $(OBJ)/$(DIST).tar >$(DIST).tar.gz
	rm -rf $(OBJ)/$(DIST) $(OBJ)/$(DIST).tar

clean:
	rm -rf $(OBJ) $(PROGRAMS) maze $(DIST).tar.gz
