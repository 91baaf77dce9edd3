-- From TeX to HTML. Pandoc sets the running text and the mathematics. The macros and
-- environments that are entered in the two tables here are turned into HTML beforehand,
-- and pass through pandoc as tokens. Anything that neither understands is an error.
-- `where` is the file that is being converted, and `near` is the text in it that we have come to.
local tex = { macros = {}, environments = {}, where = 'the site', near = '' }

--- @return string FILE:LINE, for the first place outside a comment that has the longest start of `near`.
--- If that is not in the file, it came from a macro.
local function place()
  local first_word = tex.near:match('^\\begin%b{}') or tex.near:match('^.?%a*')
  for _, file in ipairs({ tex.where, 'doc/book/about.tex' }) do
    local text = tex.read_if_any(file):gsub('%f[%%\\]%%[^\n]*', '')
    for length = math.min(#tex.near, 60), math.max(#first_word, 2), -1 do
      local at = text:find(tex.near:sub(1, length), 1, true)
      if at then return file .. ':' .. select(2, text:sub(1, at):gsub('\n', '')) + 1 end
    end
  end
  return tex.where
end

--- Stop the build. @param message string, with @param ... as for string.format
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

--- @param text string @return string, safe in an element or a quoted attribute
function tex.escape(text)
  return (text:gsub('[&<>"]', { ['&'] = '&amp;', ['<'] = '&lt;', ['>'] = '&gt;', ['"'] = '&quot;' }))
end

--- @param group string in braces @return string without them
function tex.inside(group)
  return group:sub(2, -2)
end

--- As in TeX, an optional argument ends at the first ] that is not within braces.
--- @param source string @param at integer
--- @return integer|nil the place of that ], if a [ stands at `at`
function tex.end_of_option(source, at)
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
  local closing = tex.end_of_option(source, opening)
  if not closing then return nil, at end
  local text = source:sub(opening + 1, closing - 1)
  return text:find('^%b{}$') and tex.inside(text) or text, closing + 1
end

local kept = {}
local TOKEN = '\u{E000}(%d+)\u{E001}'

--- @param html string, with @param ... as for string.format @return string, a token for it
function tex.keep(html, ...)
  kept[#kept + 1] = html:format(...)
  return '\u{E000}' .. #kept .. '\u{E001}'
end

--- The same, for what must not stand inside a paragraph.
function tex.block(html, ...)
  return '\n\n\u{E002}' .. tex.keep(html, ...) .. '\n\n'
end

--- @param html string with tokens @return string without
function tex.restore(html)
  return (html:gsub(TOKEN, function(n) return tex.restore(kept[tonumber(n)]) end))
end

--- Read arguments: in the spec, `{` is one in braces, `[` one that is optional and dropped,
--- and `?` one that is optional and kept. `masked` is the source with its escaped braces hidden.
--- @return string[] the arguments, integer the place after them
local function arguments(source, masked, at, spec, name)
  local list = {}
  for kind in spec:gmatch('.') do
    if kind ~= '{' then
      local closing = tex.end_of_option(masked, at)
      if kind == '?' then list[#list + 1] = closing and source:sub(at + 1, closing - 1) or '' end
      at = closing and closing + 1 or at
    else
      local from, after = masked:match('^%s*()%b{}()', at)
      list[#list + 1], at = source:sub((from or tex.fail('%s lacks an argument', name)) + 1, after - 2), after
    end
  end
  return list, at
end

--- @return integer where the environment's \end begins, integer the place after it
local function find_end(source, at, name)
  local depth = 1
  while true do
    local from, word, after = source:match('()\\(%a+){' .. name .. '}()', at)
    if not from then tex.fail('\\begin{%s} has no end', name) end
    depth, at = depth + (word == 'begin' and 1 or word == 'end' and -1 or 0), after
    if depth == 0 then return from, after end
  end
end

--- An entry of either table is { spec, function }. An environment's body is its last argument.
--- @param source string @return string, with tokens for all that the tables know
function tex.expand(source)
  local pieces, done, at, masked = {}, 1, 1, source:gsub('\\[\\{}]', '..')
  while true do
    local from, name, after = source:match('()\\(%a*)()', at)
    if not from then return table.concat(pieces) .. source:sub(done) end
    local entry, list = tex.macros[name], nil
    at = name == '' and after + 1 or after
    if name == 'begin' then
      name, at = source:match('^{(.-)}()', at)
      entry = tex.environments[name]
    end
    if entry then tex.near = source:sub(from, from + 60) end
    if entry then list, at = arguments(source, masked, at, entry[1], name) end
    if entry and entry == tex.environments[name] then
      local body_end, rest = find_end(source, at, name)
      list[#list + 1], at = source:sub(at, body_end - 1), rest
    end
    if entry then
      pieces[#pieces + 1] = source:sub(done, from - 1) .. entry[2](table.unpack(list))
      done = at
    end
  end
end

local function refuse_raw(raw)
  if raw.t == 'RawInline' and raw.text:find('^\\q?quad%s*$') then return pandoc.Space() end
  tex.near = raw.text
  tex.fail('the web edition does not know %s; tools/README.md lists what it knows, and how to add more',
    raw.text:match('^[^\n]*'):sub(1, 60))
end

--- Pandoc makes dashes after \tt, but the code font has none.
local function without_dashes(code)
  return pandoc.Code((code.text:gsub('–', '--'):gsub('—', '---')))
end

-- Pandoc would set \mathit letter by letter.
local ITALIC_WORD = 'ITALIC:'

--- Pandoc knows the old names of fonts only in text. It has no negative space, no \cfrac, and no comma in a number.
local function modernize(formula)
  local block = formula.text:match('\u{E002}' .. TOKEN)
  tex.near = block and '\\label{' .. (kept[tonumber(block)]:match('id="(.-)"') or '') or tex.near
  if block then tex.fail('this formula has no number; put its \\label in plain text') end
  local rule = formula.text:match('\\begin{array}{[^}]*|') or formula.text:match('\\hline.*')
  tex.near = rule or tex.near
  if rule then tex.fail('the web edition cannot rule an array; use a tabular, or \\middle| between two arrays') end
  for _, font in ipairs({ 'bf', 'tt', 'rm', 'sf', 'it', 'cal' }) do
    formula.text = ('{' .. formula.text .. '}')
      :gsub('{%s*\\' .. font .. '%f[%A]', '\\math' .. font .. '{'):gsub('^{(.*)}$', '%1')
  end
  formula.text = formula.text:gsub(TOKEN, '{%0}'):gsub('\\mathit{', '\\text{' .. ITALIC_WORD):gsub('\\mkern%-%d+mu', '')
    :gsub('([_^]%s*)(%d)(%d)', '%1{%2}%3'):gsub('\\cfrac', '\\dfrac'):gsub('(%d){,}(%d)', '%1\\text{,}%2')
  return formula
end

--- Pandoc makes every bracket stretch, as if it had a \left, and browsers then space it out. So brackets keep
--- their size unless the formula has something tall. A formula's source is dead weight.
local function tidy_formula(mathml)
  local is_tall = mathml:find('\\left') or mathml:find('<mfrac') or mathml:find('<mtable')
  return (mathml:gsub('<annotation.-</annotation>', ''):gsub('</?semantics>', ''):gsub(' xmlns="[^"]*"', '')
    :gsub('<mrow><mi[^>]*>(%a+)</mi><mo>&#8289;</mo></mrow>', '<mo>%1</mo>')
    :gsub('<mi[^>]*>(%a+)</mi><mo>&#8289;</mo>', '<mo>%1</mo>')
    :gsub('&#(5734[45]);', function(code) return utf8.char(tonumber(code)) end)
    :gsub('<m%a>\u{E000}</m%a><mn>(%d+)</mn><m%a>\u{E001}</m%a>', '<mtext>\u{E000}%1\u{E001}</mtext>')
    :gsub('<mtext[^>]*>' .. ITALIC_WORD .. '(.-)</mtext>', '<mi class="word">%1</mi>')
    :gsub('<mspace[^>]*>[^<]*</mspace><mo>mod</mo><mspace[^>]*>[^<]*</mspace>', '<mo>mod</mo>')
    :gsub('<menclose notation="box">(.-)</menclose>', '<mrow class="boxed">%1</mrow>')
    :gsub('<mo accent="true">¯</mo>', '<mspace class="overline"></mspace>')
    :gsub('<mstyle mathvariant="normal">.-</mstyle>',
      function(roman) return (roman:gsub('<mi>', '<mi mathvariant="normal">')) end)
    :gsub('<mo>(m[ai][xn])</mo>', '<mi>%1</mi>')
    :gsub('(%(</mo><mo)(>%a%a)', '%1 lspace="0"%2'):gsub('(>%a%a+</mo><mrow><mo[^>]*>%()', ' rspace="0"%1')
    :gsub('(>%a%a+</mo><mo[^>]*>%()', ' rspace="0"%1')
    :gsub('([=(,]</mo>)<mo>−</mo>', '%1<mo form="prefix">−</mo>')
    :gsub('<mo [^>]*form="%a+">', is_tall and '%0' or '<mo stretchy="false" lspace="0" rspace="0">'))
end

--- A line must not break between a formula and its comma.
local function pandoc_html(source, is_placed)
  local is_read, document = pcall(pandoc.read, source, 'latex+raw_tex-latex_macros')
  if not is_read then tex.fail('pandoc cannot read this: %s', tostring(document):match('unexpected[^\n]*') or document) end
  document = document:walk({ RawInline = refuse_raw, RawBlock = refuse_raw, Math = modernize, Code = without_dashes,
    Str = function(word) return pandoc.Str((word.text:gsub('%?‘', '¿'):gsub('!‘', '¡'))) end })
  local html = pandoc.write(document, 'html', { html_math_method = 'mathml', wrap_text = 'wrap-none' })
  local unset = html:match('class="math [^>]*>%$*%s*([^<]*)')
  if unset then
    unset = unset:gsub('^\\begin%b{}%s*', '') -- which pandoc may have renamed
    tex.near = is_placed and tex.near or unset:gsub('&amp;', '&'):gsub('&lt;', '<'):gsub('&gt;', '>')
    tex.fail('the web edition cannot set this formula, %s; leave out the macro that pandoc calls unexpected, above',
      tex.near:match('[^\n$]*'))
  end
  return (html:gsub('<math.-</math>', tidy_formula)
    :gsub('(<math display="inline".-</math>)([,.;:)]*)', '<span class="whole">%1%2</span>'))
end

--- @param html string of a finished page
function tex.refuse_placeholders(html)
  local at = html:find('\xEE\x80[\x80-\x82]') or html:find('&#5734[4-6];') or html:find(ITALIC_WORD)
    or html:find('[\0-\3]')
  if at then tex.fail('the web edition cannot set what follows "%s"', html:sub(1, at - 1):gsub('%b<>', ''):sub(-60)) end
end

--- @param source string of paragraphs @return string, HTML with tokens
function tex.blocks(source)
  return (pandoc_html(tex.expand(source)):gsub('<p>\u{E002}(.-)</p>', '%1'))
end

--- @param source string, less than a paragraph @return string, HTML with tokens
function tex.inline(source)
  return (tex.blocks(source):gsub('^<p>(.*)</p>%s*$', '%1'))
end

--- A narrow screen may break the formula at a \qquad or an \allowbreak.
--- @param formula string @return string, MathML for a line of its own
function tex.display(formula)
  local is_nested = formula:find('\\begin') or formula:find('\\left')
  local pieces = is_nested and formula or formula:gsub('\\qquad', '%0\\allowbreak'):gsub('\\allowbreak', '\\]\\[')
  return (pandoc_html('\\[' .. tex.expand(pieces) .. '\\]', true):gsub('</?p>', ''))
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
