-- From TeX to HTML. Pandoc sets the running text and the mathematics. The macros and environments
-- that are entered in the two tables here are turned into HTML beforehand, and pass through pandoc
-- as tokens. Anything that neither understands is an error.
--
-- These files lean on three features of Lua's patterns: %b{} matches a group in balanced braces, ()
-- captures a position, and %f[%A] matches the end of a word. Brackets round a call of gsub drop
-- its second result, the count.
local tex = {
  macros = {},
  environments = {},
  where = 'the site', -- the file that is being converted
  near = '', -- the text in it that we have come to
}

--- Find the longest start of `near` outside a comment. If it is not in the file, it came from a
--- macro, which about.tex may have defined.
--- @return string FILE:LINE
local function place()
  local first_word = tex.near:match('^\\begin%b{}') or tex.near:match('^.?%a*')
  for _, file in ipairs({ tex.where, 'doc/book/about.tex' }) do
    -- A comment begins at a percent sign that has no backslash before it.
    local text = tex.read_if_any(file):gsub('%f[%%\\]%%[^\n]*', '')
    for length = math.min(#tex.near, 60), math.max(#first_word, 2), -1 do
      local at = text:find(tex.near:sub(1, length), 1, true)
      if at then
        local _, lines_before = text:sub(1, at):gsub('\n', '')
        return file .. ':' .. lines_before + 1
      end
    end
  end
  return tex.where
end

--- Stop the build.
--- @param message string, with @param ... as for string.format
function tex.fail(message, ...)
  io.stderr:write(place(), ': ', message:format(...), '\n')
  os.exit(1)
end

--- @param path string @return boolean
function tex.exists(path)
  local file = io.open(path)
  return file ~= nil and file:close()
end

--- @param path string @return string
function tex.read_file(path)
  local file = io.open(path) or tex.fail('cannot read %s', path)
  local text = file:read('a')
  file:close()
  return text
end

--- @param path string @return string, which is empty if there is no such file
function tex.read_if_any(path)
  return tex.exists(path) and tex.read_file(path) or ''
end

--- @param path string @param text string
function tex.write_file(path, text)
  local file = assert(io.open(path, 'wb'))
  assert(file:write(text))
  assert(file:close())
end

--- Make each replacement in turn.
--- @param text string @param steps table[], each a pattern and what gsub is to put for it
--- @return string
function tex.rewrite(text, steps)
  for _, step in ipairs(steps) do
    text = text:gsub(step[1], step[2])
  end
  return text
end

--- @param text string @return string, safe in an element or a quoted attribute
function tex.escape(text)
  local entities = { ['&'] = '&amp;', ['<'] = '&lt;', ['>'] = '&gt;', ['"'] = '&quot;' }
  return (text:gsub('[&<>"]', entities))
end

--- @param group string in braces @return string without them
function tex.inside(group)
  return group:sub(2, -2)
end

--- Matches a whole environment. Its first capture is all of it, and its second the name.
tex.ENVIRONMENT = '(\\begin(%b{}).-\\end%2)'

--- As in TeX, an optional argument ends at the first ] that is not within braces.
--- @param source string @param at integer
--- @return integer|nil the place of that ], if a [ stands at `at`
local function end_of_option(source, at)
  local scan = source:match('^%[()', at)
  while scan do
    scan = source:find('[]{]', scan)
    if not scan or source:sub(scan, scan) == ']' then return scan end
    scan = source:match('^%b{}()', scan)
  end
end

--- @param source string @param at integer
--- @return string|nil the optional argument there, integer the place after it
function tex.option(source, at)
  local opening = source:match('^%s*()', at)
  local closing = end_of_option(source, opening)
  if not closing then return nil, at end
  local text = source:sub(opening + 1, closing - 1)
  return text:find('^%b{}$') and tex.inside(text) or text, closing + 1
end

-- A token is an index into this list, between two characters that no text uses. A third such
-- character marks the token of a block.
local kept = {}
local TOKEN = '\u{E000}(%d+)\u{E001}'
local BLOCK = '\u{E002}'

--- @param html string, with @param ... as for string.format @return string, a token for it
function tex.keep(html, ...)
  table.insert(kept, html:format(...))
  return '\u{E000}' .. #kept .. '\u{E001}'
end

--- The same, for what must not stand inside a paragraph.
function tex.block(html, ...)
  return '\n\n' .. BLOCK .. tex.keep(html, ...) .. '\n\n'
end

--- @param html string with tokens @return string without
function tex.restore(html)
  return (html:gsub(TOKEN, function(n) return tex.restore(kept[tonumber(n)]) end))
end

--- @param masked string, the source with its escaped braces hidden
--- @param spec string with a sign for each argument: { for one in braces, [ for one that is
--- optional and dropped, and ? for one that is optional and kept
--- @return string[] the arguments, integer the place after them
local function arguments(source, masked, at, spec, name)
  local list = {}
  for kind in spec:gmatch('.') do
    if kind == '{' then
      local opening, after = masked:match('^%s*()%b{}()', at)
      if not opening then tex.fail('%s lacks an argument', name) end
      table.insert(list, source:sub(opening + 1, after - 2))
      at = after
    else
      local closing = end_of_option(masked, at)
      if kind == '?' then table.insert(list, closing and source:sub(at + 1, closing - 1) or '') end
      at = closing and closing + 1 or at
    end
  end
  return list, at
end

--- @return string the body of the environment that began before `at`, integer the place after it
local function body_of(source, at, name)
  local depth, scan = 1, at
  while true do
    local from, word, after = source:match('()\\(%a+){' .. name .. '}()', scan)
    if not from then tex.fail('\\begin{%s} has no end', name) end
    if word == 'begin' then depth = depth + 1 end
    if word == 'end' then depth = depth - 1 end
    if depth == 0 then return source:sub(at, from - 1), after end
    scan = after
  end
end

--- An entry of either table is { spec, function }. An environment's body is its last argument.
--- @param source string @return string, with tokens for all that the tables know
function tex.expand(source)
  local masked = source:gsub('\\[\\{}]', '..')
  local pieces = {}
  local done, at = 1, 1 -- how far we have copied, and how far we have looked
  while true do
    local from, name, after = source:match('()\\(%a*)()', at)
    if not from then return table.concat(pieces) .. source:sub(done) end
    at = name == '' and after + 1 or after
    local is_environment = name == 'begin'
    if is_environment then name, at = source:match('^{(.-)}()', at) end
    local entry = (is_environment and tex.environments or tex.macros)[name]
    if entry then
      local spec, convert = table.unpack(entry)
      local list
      tex.near = source:sub(from, from + 60)
      list, at = arguments(source, masked, at, spec, name)
      if is_environment then list[#list + 1], at = body_of(source, at, name) end
      table.insert(pieces, source:sub(done, from - 1) .. convert(table.unpack(list)))
      done = at
    end
  end
end

local function refuse_raw(raw)
  if raw.t == 'RawInline' and raw.text:find('^\\q?quad%s*$') then return pandoc.Space() end
  tex.near = raw.text
  tex.fail('the web edition does not know %s; ' ..
    'tools/README.md lists what it knows, and how to add more',
    raw.text:match('^[^\n]*'):sub(1, 60))
end

-- Marks the text of a \mathit on its way through pandoc.
local ITALIC_WORD = 'ITALIC:'

local FORMULA_FOR_PANDOC = {
  -- A token must be one thing, even as an exponent.
  { TOKEN, '{%0}' },
  -- Pandoc would set \mathit letter by letter.
  { '\\mathit{', '\\text{' .. ITALIC_WORD },
  -- It has no negative space, and no \cfrac.
  { '\\mkern%-%d+mu', '' },
  { '\\cfrac', '\\dfrac' },
  -- It would raise both digits of x^23, where TeX raises one.
  { '([_^]%s*)(%d)(%d)', '%1{%2}%3' },
  -- It would put a space after the comma of 1{,}000.
  { '(%d){,}(%d)', '%1\\text{,}%2' },
}

local function prepare_formula(formula)
  local block = formula.text:match(BLOCK .. TOKEN)
  if block then
    tex.near = '\\label{' .. (kept[tonumber(block)]:match('id="(.-)"') or '')
    tex.fail('this formula has no number; put its \\label in plain text')
  end
  local rule = formula.text:match('\\begin{array}{[^}]*|') or formula.text:match('\\hline.*')
  if rule then
    tex.near = rule
    tex.fail('the web edition cannot rule an array; use a tabular, or \\middle| between two arrays')
  end
  -- Pandoc knows the old names of fonts only in text, so {\bf x} must become \mathbf{x}.
  for font in ('bf tt rm sf it cal'):gmatch('%a+') do
    local group = '{' .. formula.text .. '}'
    group = group:gsub('{%s*\\' .. font .. '%f[%A]', '\\math' .. font .. '{')
    formula.text = group:gsub('^{(.*)}$', '%1')
  end
  formula.text = tex.rewrite(formula.text, FORMULA_FOR_PANDOC)
  return formula
end

-- They are made in this order, and each sees what those above it have left.
local MATHML_REPAIRS = {
  -- A formula's source, and the wrapping for it, are dead weight.
  { '<annotation.-</annotation>', '' },
  { '</?semantics>', '' },
  { ' xmlns="[^"]*"', '' },
  -- From pandoc 3.6 a name such as log is no operator, and would get no space round it.
  { '<mrow><mi[^>]*>(%a+)</mi><mo>&#8289;</mo></mrow>', '<mo>%1</mo>' },
  { '<mi[^>]*>(%a+)</mi><mo>&#8289;</mo>', '<mo>%1</mo>' },
  -- A token has been spelt out, and cut in three.
  { '&#(5734[45]);', function(code) return utf8.char(tonumber(code)) end },
  { '<m%a>\u{E000}</m%a><mn>(%d+)</mn><m%a>\u{E001}</m%a>', '<mtext>\u{E000}%1\u{E001}</mtext>' },
  -- A \mathit has come through.
  { '<mtext[^>]*>' .. ITALIC_WORD .. '(.-)</mtext>', '<mi class="word">%1</mi>' },
  -- A browser adds its own space round mod.
  { '<mspace[^>]*>[^<]*</mspace><mo>mod</mo><mspace[^>]*>[^<]*</mspace>', '<mo>mod</mo>' },
  -- Chromium draws no box and no long bar, so the style sheet does.
  { '<menclose notation="box">(.-)</menclose>', '<mrow class="boxed">%1</mrow>' },
  { '<mo accent="true">¯</mo>', '<mspace class="overline"></mspace>' },
  -- It sets a letter upright only if the letter itself says so.
  {
    '<mstyle mathvariant="normal">.-</mstyle>',
    function(roman) return (roman:gsub('<mi>', '<mi mathvariant="normal">')) end,
  },
  -- Max and min want no space, and nor does any other name where it touches a bracket.
  { '<mo>(m[ai][xn])</mo>', '<mi>%1</mi>' },
  { '(%(</mo><mo)(>%a%a)', '%1 lspace="0"%2' },
  { '(>%a%a+</mo><mrow><mo[^>]*>%()', ' rspace="0"%1' },
  { '(>%a%a+</mo><mo[^>]*>%()', ' rspace="0"%1' },
  -- A minus after = ( or , is a sign, and no subtraction.
  { '([=(,]</mo>)<mo>−</mo>', '%1<mo form="prefix">−</mo>' },
}

--- Pandoc makes every bracket stretch, as if it had a \left, and browsers then space it out. So
--- brackets keep their size unless the formula has something tall, or a \left in the source that
--- pandoc has put in its annotation.
local function tidy_formula(mathml)
  local is_tall = mathml:find('\\left') or mathml:find('<mfrac') or mathml:find('<mtable')
  local tidy = tex.rewrite(mathml, MATHML_REPAIRS)
  if is_tall then return tidy end
  return (tidy:gsub('<mo [^>]*form="%a+">', '<mo stretchy="false" lspace="0" rspace="0">'))
end

local FILTER = {
  RawInline = refuse_raw,
  RawBlock = refuse_raw,
  Math = prepare_formula,
  -- Pandoc makes dashes after \tt, but the code font has none.
  Code = function(code) return pandoc.Code((code.text:gsub('–', '--'):gsub('—', '---'))) end,
  -- It lacks two of TeX's ligatures.
  Str = function(word) return pandoc.Str((word.text:gsub('%?‘', '¿'):gsub('!‘', '¡'))) end,
}

--- Pandoc leaves a formula that it cannot set as it was, in a span of the class math.
--- @param html string @param is_placed boolean, if `near` is at the formula already
local function refuse_unset_formula(html, is_placed)
  local formula = html:match('class="math [^>]*>%$*%s*([^<]*)')
  if not formula then return end
  if not is_placed then
    formula = formula:gsub('^\\begin%b{}%s*', '') -- which pandoc may have renamed
    tex.near = formula:gsub('&amp;', '&'):gsub('&lt;', '<'):gsub('&gt;', '>')
  end
  tex.fail('the web edition cannot set this formula, %s; ' ..
    'leave out the macro that pandoc calls unexpected, above', tex.near:match('[^\n$]*'))
end

local function pandoc_html(source, is_placed)
  local is_read, document = pcall(pandoc.read, source, 'latex+raw_tex-latex_macros')
  if not is_read then
    local complaint = tostring(document)
    tex.fail('pandoc cannot read this: %s', complaint:match('unexpected[^\n]*') or complaint)
  end
  local options = { html_math_method = 'mathml', wrap_text = 'wrap-none' }
  local html = pandoc.write(document:walk(FILTER), 'html', options)
  refuse_unset_formula(html, is_placed)
  return tex.rewrite(html, {
    { '<math.-</math>', tidy_formula },
    -- A line must not break between a formula and its comma.
    { '(<math display="inline".-</math>)([,.;:)]*)', '<span class="whole">%1%2</span>' },
  })
end

--- No token, raw or spelt out, and no other mark of ours may be left.
--- @param html string of a finished page
function tex.refuse_placeholders(html)
  for _, mark in ipairs({ '\xEE\x80[\x80-\x82]', '&#5734[4-6];', ITALIC_WORD, '[\0-\3]' }) do
    local at = html:find(mark)
    if at then
      local words_before = html:sub(1, at - 1):gsub('%b<>', '')
      tex.fail('the web edition cannot set what follows "%s"', words_before:sub(-60))
    end
  end
end

--- @param source string of paragraphs @return string, HTML with tokens
function tex.blocks(source)
  return (pandoc_html(tex.expand(source)):gsub('<p>' .. BLOCK .. '(.-)</p>', '%1'))
end

--- @param source string, less than a paragraph @return string, HTML with tokens
function tex.inline(source)
  return (tex.blocks(source):gsub('^<p>(.*)</p>%s*$', '%1'))
end

--- We cut a simple formula at each \qquad and \allowbreak, so that a narrow screen may break it.
--- @param formula string @return string, MathML for a line of its own
function tex.display(formula)
  if not formula:find('\\begin') and not formula:find('\\left') then
    formula = formula:gsub('\\qquad', '%0\\allowbreak'):gsub('\\allowbreak', '\\]\\[')
  end
  return (pandoc_html('\\[' .. tex.expand(formula) .. '\\]', true):gsub('</?p>', ''))
end

--- @param html string with tokens @return string, its words alone
function tex.words(html)
  return (tex.restore(html):gsub('%b<>', ''))
end

--- @param html string @return string, fit for a file name or an anchor
function tex.slug(html)
  local words = tex.words(html):gsub('’', ''):gsub('&%a+;', ''):lower()
  return (words:gsub('[^0-9a-z]+', '-'):gsub('^%-', ''):gsub('%-$', ''))
end

return tex
