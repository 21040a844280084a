# yaml-language-server: $schema=../plan.schema.json
title: "feat: add slugify"
description: Turns a heading into a part of a URL.
steps:
  - action: create
    path: slugify.js
    content: |
      exports.slugify = (text) => text.toLowerCase().match(/[a-z0-9]+/g).join("-");
  - action: create
    path: slugify.test.js
    content: |
      const assert = require("node:assert");
      const { test } = require("node:test");
      const { slugify } = require("./slugify.js");

      test("joins words with hyphens", () => assert.equal(slugify("Hello, World!"), "hello-world"));
  - action: edit
    path: README.md
    find: Nothing here yet.
    replace: "`slugify(text)` turns a heading into a part of a URL."
  - action: execute
    title: Run the new test
    command: node --test --test-reporter=dot slugify.test.js
