-- The macros and environments of literate.sty, and those of LaTeX that
-- need its numbers. `prose.page` is the page being made, and `prose.folder` the site's.
local tex = require('tex')
local volume = require('volume')
local fill = require('template')
local keep, block, macros, environments = tex.keep, tex.block, tex.macros, tex.environments
local prose = {
  answers = {}, -- the numbers of the exercises that have one
  askers = {}, -- for each anchor, a place that links to it
}

local function nothing() return '' end

-- What only arranges a printed page.
for name in ([[tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge centering
  upshape raggedright raggedleft noindent smallskip medskip bigskip nopagebreak hfill qedhere
  newpage clearpage frontmatter mainmatter frontpages appendix maketitle tableofcontents newblock
  begingroup endgroup arraybackslash]]):gmatch('%a+') do
  macros[name] = { '', nothing }
end
macros.allowbreak = { '', function() return keep('<wbr>') end }
macros.newline = { '', function() return keep('<br>') end }
macros.par = { '', function() return '\n\n' end }
for name in ('urlstyle passage holds enlargethispage vspace bibliographystyle'):gmatch('%a+') do
  macros[name] = { '{', nothing }
end
macros.hspace = { '{', function() return ' ' end }
macros.setcounter = { '{{', nothing }
macros.term = { '{', function(term)
  return keep('<dfn id="term-%s">%s</dfn>', tex.slug(term), tex.inline(term))
end }
macros.bookpart = { '{', function(title)
  prose.part = title
  return ''
end }
macros.backmatter = { '', function()
  local has_parts = prose.part ~= 'The ' .. volume.current
  if has_parts then prose.part = 'At the back' end
  return ''
end }

local function id_of(label) return (label:gsub(':', '-')) end

--- LaTeX has already warned of a label that has no number, or has failed under STRICT.
local function number_of(label) return volume.numbers[label] or '??' end

--- Whether a link leads anywhere is known only at the end, so we note who asked for it.
local function link_to(label, html)
  prose.askers[id_of(label)] = { tex.where, tex.near }
  html = html or volume.numbers[label]
  return html and keep('<a href="#%s">%s</a>', id_of(label), html) or '??'
end

macros.weblink = { '{{', function(label, words) return link_to(label, tex.inline(words)) end }
macros.ref = { '{', link_to }
macros.eqref = { '{', function(label) return '(' .. link_to(label) .. ')' end }
macros.cite = { '?{', function(note, keys)
  local links = keys:gsub('%s*([^,%s]+)', function(key) return link_to('cite:' .. key) end)
  if note ~= '' then note = ', ' .. keep('%s', tex.inline(note)) end
  return '{[}' .. links:gsub(',', ', ') .. note .. '{]}'
end }
macros.author = { '{', function(names)
  return '\n\n\\emph{' .. names:gsub('\\and%f[%A]', 'and') .. '}\n\n'
end }
macros.date = macros.author
macros.label = { '{', function(label) return block('<span id="%s"></span>', id_of(label)) end }

--- @param source string
--- @return string, HTML in which a \label at the start or the end does not break the paragraph
local function labelled_words(source)
  local function anchor(label) return keep('<span id="%s"></span>', id_of(label)) end
  source = source:gsub('^%s*\\label{([^}]*)}%s*', anchor)
  return tex.inline(source:gsub('\\label{([^}]*)}%s*$', anchor))
end

macros.mbox = { '{', function(source) return keep('%s', tex.inline(source)) end }

local function refuse_tag()
  tex.fail('the web edition has no \\tag; use \\label, and let LaTeX number the line')
end

--- A thing's own label is one that LaTeX gave to a thing of its kind. Any other belongs to
--- something inside it.
--- @return string its anchor, string its number, and string its body without the label
local function numbered(kind, body)
  if body:find('\\tag%f[%A]') then refuse_tag() end
  local number, own = volume.next(kind), nil
  body = body:gsub('\\label{(.-)}', function(label)
    if own or kind ~= 'equation' and volume.kinds[label] ~= kind then return nil end
    own = label
    return ''
  end)
  return id_of(own or prose.page.name .. '-' .. kind .. '-' .. number), number, body
end

macros.footnote = { '[{', function(source)
  local page = prose.page
  local id = page.name .. '-note-' .. #page.notes + 1
  local number = volume.next('footnote')
  table.insert(page.notes, ('<p class="aside" id="%s"><a href="#to-%s">%s.</a> %s</p>')
    :format(id, id, number, (labelled_words(source):gsub('<p>', '<p class="aside">'))))
  return keep('<sup><a id="to-%s" href="#%s">%s</a></sup>', id, id, number)
end }

--- @param file string @return string, the anchor before the first heading of that .nw file
local function file_anchor(file) return 'file-' .. tex.slug(file) end

--- @param path string of a source, without its .nw @param html string
--- @return string, a link to its section
function prose.link_to_file(path, html)
  return keep('<a href="#%s">%s</a>', file_anchor(path .. '.nw'), html)
end

-- The .nw file that has begun or resumed since the last heading, and those that have had a heading.
local new_file, has_begun = nil, {}

macros.sourcefile = { '{', function(file)
  tex.where = file
  new_file = file:find('%.nw$') and file
  return ''
end }

--- The first heading in a passage says which file that is, and the file's first has its anchor.
--- @param html string of a heading @return string
local function with_file(html)
  local file = new_file
  if not file then return html end
  local anchor = has_begun[file] and '' or ('<div id="%s"></div>'):format(file_anchor(file))
  new_file, has_begun[file] = nil, true
  return ('%s%s<p class="file"><code>%s</code></p>'):format(anchor, html, file)
end

local function heading(level, is_numbered)
  return { '[{', function(source)
    local page, title = prose.page, tex.inline(source)
    local number = is_numbered and '<span class="number">' .. volume.next('heading') .. '</span> '
    local entry = (number or '') .. title
    local without_links = tex.restore(entry):gsub('</?a%f[ >].->', '')
    local id = level == 1 and 'chapter-' .. page.name or page.name .. '-' .. tex.slug(title)
    if level == 1 then page.entry = without_links end
    if level == 2 then table.insert(page.sections, { id = id, entry = without_links }) end
    return block('%s', with_file(('<h%d id="%s">%s</h%d>'):format(level, id, entry, level)))
  end }
end

macros.chapter, macros.addchap = heading(1, true), heading(1, false)
macros.section, macros.addsec = heading(2, true), heading(2, false)
macros.subsection, macros.addsubsec = heading(3, true), heading(3, false)

--- @param name string of an SVG file @return string, the attributes that give its size on a page
local function size_of(name)
  local svg = tex.read_file(prose.folder .. '/' .. name)
  local width, height = svg:match("width='([%d.]+)pt' height='([%d.]+)pt'")
  return ('width="%.0f" height="%.0f"'):format(1.8 * width, 1.8 * height)
end

--- A figure's file begins with a comment that says what it shows.
--- @param name string @return string, HTML
function prose.picture(name)
  local path = 'doc/book/figures/' .. name .. '.tex'
  local comment = tex.read_file(path):match('^%% Shows (.-)\n[^%%]')
    or tex.fail('%s must begin with "%% Shows ..."', path)
  local description = comment:gsub('\n%%', ''):gsub('^.', string.upper)
  local narrow, for_phones = name .. '-narrow.svg', ''
  if tex.exists(prose.folder .. '/' .. narrow) then
    for_phones = ('<source media="(max-width: 600px)" srcset="%s" %s>')
      :format(narrow, size_of(narrow))
  end
  return ('<div class="picture"><picture>%s<img src="%s.svg" %s alt="%s"></picture></div>')
    :format(for_phones, name, size_of(name .. '.svg'), tex.escape(description))
end

macros.drawfigure = { '{', function(name) return block('%s', prose.picture(name)) end }

--- @param name string @return string, the path at which LaTeX found that picture
local function find_image(name)
  for _, stem in ipairs({ name, 'doc/book/' .. name }) do
    for _, path in ipairs({ stem, stem .. '.png', stem .. '.jpg' }) do
      local is_image = path:find('^%S*%.png$') or path:find('^%S*%.jpe?g$')
      if is_image and tex.exists(path) then return path end
    end
  end
  tex.fail('the web edition needs %s as a PNG or JPEG file, with no space in its name', name)
end

--- A width may be a share of the text's, as in width=0.5\textwidth, or a length such as 3cm.
macros.includegraphics = { '?{', function(options, name)
  if options:find('angle') or options:find('trim') then
    tex.fail('turn or trim %s in its file, not with options', name)
  end
  local path = find_image(name)
  local copy = 'image-' .. path:gsub('/', '-')
  local share = options:match('width=([%d.]*)\\%a+width')
  local width = share and 100 * (tonumber(share) or 1) .. '%' or options:match('width=([%d.]+%a%a)')
  tex.write_file(prose.folder .. '/' .. copy, tex.read_file(path))
  return keep('<img class="image" src="%s" style="width:%s" alt="%s">',
    tex.escape(copy), width or 'auto', tex.escape(options:match('alt={(.-)}') or name))
end }

local function float(kind, source)
  local word = kind:lower()
  if source:find('\\caption.*\\caption') then
    tex.fail('on the web, a %s has only one \\caption', word)
  end
  local id, number, body = numbered(word, source:gsub('\\caption%b[]', '\\caption'))
  local caption = body:match('\\caption(%b{})') or tex.fail('a %s needs a \\caption', word)
  return block(
    '<figure id="%s">%s<figcaption><span class="kind">%s %s:</span> %s</figcaption></figure>',
    id, tex.blocks(body:gsub('\\caption%b{}', '')), kind, number, tex.inline(tex.inside(caption)))
end

environments.table = { '[', function(source) return float('Table', source) end }
environments.figure = { '[', function(source) return float('Figure', source) end }
macros.figurefile = { '[{{', function(name, caption)
  local source = ('\\label{fig:%s}\\drawfigure{%s}\\caption{%s}'):format(name, name, caption)
  return float('Figure', source)
end }

local function scrolling(formula)
  return '<div class="scroller" tabindex="0">' .. tex.display(formula) .. '</div>'
end

environments.equation = { '', function(source)
  local id, number, formula = numbered('equation', source)
  return block('<div class="equation" id="%s" data-number="%s">%s<span>(%s)</span></div>',
    id, number, scrolling(formula), number)
end }

local function hide_line_ends(inner) return (inner:gsub('\\\\', '\\cr ')) end

--- Count each & of a row that is not escaped, nor within an environment or braces.
local function count_tabs(row)
  local bare = row:gsub(tex.ENVIRONMENT, ''):gsub('%b{}', ''):gsub('\\&', '')
  return #bare:gsub('[^&]', '')
end

--- The lines of a formula, each with its number in a last column unless it says \nonumber. A line
--- end within a group is not one.
local function numbered_lines(opening, closing)
  return { '', function(source)
    local rows, anchors, most_tabs = {}, {}, 0
    source = source:gsub(tex.ENVIRONMENT, hide_line_ends):gsub('%b{}', hide_line_ends)
    for row in (source .. '\\\\'):gmatch('(.-)\\\\') do
      table.insert(rows, row)
      most_tabs = math.max(most_tabs, count_tabs(row))
    end
    for i, row in ipairs(rows) do
      local unspaced = row:gsub('^%b[]', ''):gsub('\\notag', '\\nonumber')
      local formula, refusals = unspaced:gsub('\\nonumber', '')
      if refusals == 0 then
        local id, number, unlabelled = numbered('equation', formula)
        local tabs = ('&'):rep(most_tabs - count_tabs(row) + 1)
        table.insert(anchors, ('<span id="%s" data-number="%s"></span>'):format(id, number))
        formula = ('%s%s \\qquad\\text{(%s)}'):format(unlabelled, tabs, number)
      end
      rows[i] = formula:gsub('\\cr ', '\\\\')
    end
    local whole = opening .. table.concat(rows, '\\\\') .. closing
    return block('<div class="equation">%s%s</div>', table.concat(anchors), scrolling(whole))
  end }
end

environments.align = numbered_lines('\\begin{aligned}', '\\end{aligned}')
environments.gather = numbered_lines('\\begin{array}{cr}', '\\end{array}')
environments.eqnarray = numbered_lines('\\begin{array}{rclr}', '\\end{array}')

-- Pandoc would drop the numbers of these, and the last would be lost altogether.
for name in ('multline flalign alignat subequations'):gmatch('%a+') do
  environments[name] = { '', function()
    tex.fail('the web edition cannot number %s; use equation or align', name)
  end }
end
macros.tag = { '', refuse_tag }
environments.tikzpicture = { '', function()
  tex.fail('put this picture in doc/book/figures/NAME.tex, ' ..
    'and set it with \\figurefile{NAME}{caption}')
end }

local function division(class, id, lead, body)
  local attribute = id and ' id="' .. id .. '"' or ''
  return block('<div class="%s"%s>%s</div>', class, attribute, tex.blocks(lead .. body))
end

environments.center = { '', function(body) return division('center', nil, '', body) end }
environments.proof = { '?', function(title, body)
  return division('proof', nil, '\\emph{' .. (title == '' and 'Proof' or title) .. '.} ', body)
end }
environments.claim = { '?', function(title, source)
  local id, number, body = numbered('claim', source)
  local name = title == '' and '' or ' (' .. tex.inline(title) .. ')'
  return division('claim', id, keep('<span class="kind">Claim %s%s.</span> ', number, name), body)
end }

--- Cut a list at each \macro, but not within an environment, which may be another list.
--- @param body string @param macro string
--- @return string what stands before the first item, string[] the items
local function items_of(body, macro)
  local items = {}
  local hidden = body:gsub(tex.ENVIRONMENT, function(inner) return (inner:gsub('\\', '\1')) end)
  for item in (hidden:gsub('\\' .. macro .. '%f[%A]', '\0') .. '\0'):gmatch('(.-)\0') do
    items[#items + 1] = item:gsub('\1', '\\')
  end
  return table.remove(items, 1), items
end

--- Pandoc sets this kind of list, but would drop an item's own label.
environments.itemize = { '[', function(body)
  local source, items = items_of(body, 'item')
  for _, item in ipairs(items) do
    local label, after = tex.option(item, 1)
    local own = label and keep('<span class="own-label">%s</span>', tex.inline(label)) or ''
    source = source .. '\\item ' .. own .. ' ' .. item:sub(after)
  end
  return '\\begin{itemize}' .. tex.expand(source) .. '\\end{itemize}'
end }

--- @param convert fun(source: string): string, which sets what follows each \macro
local function list(template, macro, convert)
  return function(...)
    local body = select(-1, ...)
    local before, items = items_of(body, macro)
    if tex.blocks(before):find('%S') then tex.fail('a list begins with %s', before) end
    for i, item in ipairs(items) do items[i] = convert(item) end
    return block(template, table.concat(items, '\n'))
  end
end

environments.files = { '', list('<dl class="files">%s</dl>', 'file', function(source)
  local names, rest = source:match('^{(.-)}(.*)')
  local links = names:gsub('[%w-]+', function(name)
    return prose.link_to_file(tex.where:match('.*/') .. name, name)
  end)
  return ('<div><dt><code>%s</code></dt> <dd>%s</dd></div>'):format(links, tex.inline(rest))
end) }

local LABELLED = '<ol class="labelled">%s</ol>'

--- @param label string, in TeX @param source string @return string, the two halves of an item
local function labelled(label, source)
  return ('<span>%s</span><div>%s</div>'):format(tex.inline(label), labelled_words(source))
end

--- @param source string, after an \item @return string or nil, the item if it has its own label
local function with_own_label(source)
  local label, after = tex.option(source, 1)
  return label and '<li>' .. labelled(label, source:sub(after)) .. '</li>'
end

environments.enumerate = { '[', list(LABELLED, 'item', function(source)
  return with_own_label(source) or '<li>' .. labelled(volume.next('item'), source) .. '</li>'
end) }

local function exercise(source)
  local number = volume.next('exercise')
  source = source:gsub('%s*$', '')
  if prose.answers[number] then
    source = source .. keep(' <a class="aside" href="#answer-%s">answer</a>', number)
  end
  return ('<li id="exercise-%s">%s</li>'):format(number, labelled(number, source))
end

environments.exercises = { '', list(LABELLED, 'item', function(source)
  return with_own_label(source) or exercise(source)
end) }

macros.answer = { '{', function(label)
  local number = volume.numbers[label]
  if not number then return '\n\n??' end
  local link = '<a class="kind" id="answer-%s" href="#exercise-%s">%s</a>'
  return '\n\n' .. keep(link, number, number, number)
end }

environments.thebibliography = { '{', list(LABELLED, 'bibitem', function(source)
  local key, rest = source:gsub('^%b[]', ''):match('^{(.-)}(.*)')
  return ('<li id="%s"><span>[%s]</span><div>%s</div></li>')
    :format(id_of('cite:' .. key), number_of('cite:' .. key), tex.inline(rest))
end) }

macros.playable = { '{', function(name)
  return block('%s', fill(name .. '.html', {}))
end }

local SIMPLER = {
  -- The web has its own spacing.
  { '\\setlength{?\\%a+}?%b{}', '' },
  { '\\itemsep=%d+pt', '' },
  { '(\\allowbreak) ', '%1{}' },
  -- Pandoc knows these fonts by other names.
  { '\\ttfamily', '\\tt' },
  { '\\sc%f[%A]', '\\scshape' },
  -- The references' own title becomes their heading.
  { '\\renewcommand\\bibname', '\\addchap' },
  -- Our tables know no stars.
  { '\\subsection%*', '\\addsubsec' },
  { '\\section%*', '\\addsec' },
  { '\\chapter%*', '\\addchap' },
  { '(\\[hv]space)%*', '%1' },
  { '\\ref%*', '\\ref' },
  -- This is the one conditional that we take to be true.
  { '\\ifhmode(.-)\\fi%f[%A]', '%1' },
}

--- @param source string of a volume @return string in the forms that the conversion knows
function prose.prepare(source)
  if not source:find('\\renewcommand\\bibname') then
    source = source:gsub('\\begin{thebibliography}', '\\addchap{Bibliography}%0')
  end
  return tex.rewrite(source, SIMPLER)
end

return prose
