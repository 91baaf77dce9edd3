-- The macros and environments of literate.sty, and those of LaTeX that
-- need its numbers. `prose.page` is the page being made, and `prose.folder` the site's.
local tex = require('tex')
local volume = require('volume')
local fill = require('template')
local keep, block, macros, environments = tex.keep, tex.block, tex.macros, tex.environments
local prose = { answers = {}, askers = {} }

local function nothing() return '' end

-- What only arranges a printed page.
for name in ('tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge ' ..
             'centering upshape raggedright raggedleft noindent smallskip medskip bigskip nopagebreak ' ..
             'hfill qedhere newpage clearpage frontmatter mainmatter frontpages appendix maketitle ' ..
             'tableofcontents newblock begingroup endgroup arraybackslash'):gmatch('%a+') do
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
macros.term = { '{', function(term) return keep('<dfn id="term-%s">%s</dfn>', tex.slug(term), tex.inline(term)) end }
macros.bookpart = { '{', function(title)
  prose.part = title
  return ''
end }
macros.backmatter = { '', function()
  prose.part = prose.part == 'The ' .. volume.current and prose.part or 'At the back'
  return ''
end }

local function id_of(label) return (label:gsub(':', '-')) end

--- LaTeX has already warned of a label that has no number, or has failed under STRICT.
local function number_of(label) return volume.numbers[label] or '??' end

--- Whether a link leads anywhere is known only at the end, so we note who asked for it.
local function link_to(label, html)
  prose.askers[id_of(label)] = { tex.where, tex.near }
  return (html or volume.numbers[label]) and keep('<a href="#%s">%s</a>', id_of(label), html or number_of(label)) or '??'
end

macros.weblink = { '{{', function(label, words) return link_to(label, tex.inline(words)) end }
macros.ref = { '{', link_to }
macros.eqref = { '{', function(label) return '(' .. link_to(label) .. ')' end }
macros.cite = { '?{', function(note, keys)
  local links = keys:gsub('%s*([^,%s]+)', function(key) return link_to('cite:' .. key) end):gsub(',', ', ')
  return '{[}' .. links .. (note == '' and '' or ', ' .. keep('%s', tex.inline(note))) .. '{]}'
end }
macros.author = { '{', function(names) return '\n\n\\emph{' .. names:gsub('\\and%f[%A]', 'and') .. '}\n\n' end }
macros.date = macros.author
macros.label = { '{', function(label) return block('<span id="%s"></span>', id_of(label)) end }

--- @param source string @return string, HTML in which a \label at the start or the end does not break the paragraph
local function labelled_words(source)
  local function anchor(label) return keep('<span id="%s"></span>', id_of(label)) end
  return tex.inline(source:gsub('^%s*\\label{([^}]*)}%s*', anchor):gsub('\\label{([^}]*)}%s*$', anchor))
end

macros.mbox = { '{', function(source) return keep('%s', tex.inline(source)) end }

--- A thing's own label is one that LaTeX gave to a thing of its kind. Any other belongs to something inside it.
--- @return string its anchor, string its number, and string its body without the label
local function numbered(kind, body)
  if body:find('\\tag%f[%A]') then macros.tag[2]() end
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
  local id, number = page.name .. '-note-' .. #page.notes + 1, volume.next('footnote')
  table.insert(page.notes, ('<p class="aside" id="%s"><a href="#to-%s">%s.</a> %s</p>')
    :format(id, id, number, (labelled_words(source):gsub('<p>', '<p class="aside">'))))
  return keep('<sup><a id="to-%s" href="#%s">%s</a></sup>', id, id, number)
end }

--- @param file string @return string, the anchor before the first heading of that .nw file
local function file_anchor(file) return 'file-' .. tex.slug(file) end

--- @param path string of a source, without its .nw @param html string @return string, a link to its section
function prose.link_to_file(path, html) return keep('<a href="#%s">%s</a>', file_anchor(path .. '.nw'), html) end

local begun = {}
macros.sourcefile = { '{', function(file)
  tex.where, prose.new_file = file, file:find('%.nw$') and file
  return ''
end }

--- The first heading in a .nw file says which file that is.
local function heading(level, is_numbered)
  return { '[{', function(source)
    local page, title = prose.page, tex.inline(source)
    local number = is_numbered and volume.next('heading')
    local entry = (number and '<span class="number">' .. number .. '</span> ' or '') .. title
    local listed = tex.restore(entry):gsub('</?a%f[ >].->', '')
    local id = level == 1 and 'chapter-' .. page.name or page.name .. '-' .. tex.slug(title)
    local file = prose.new_file and '<p class="file"><code>' .. prose.new_file .. '</code></p>' or ''
    local is_first = prose.new_file and not begun[file]
    local start = is_first and ('<div id="%s"></div>'):format(file_anchor(prose.new_file)) or ''
    prose.new_file, begun[file] = nil, true
    if level == 1 then page.entry = listed end
    if level == 2 then table.insert(page.sections, { id = id, entry = listed }) end
    return block('%s<h%d id="%s">%s</h%d>%s', start, level, id, entry, level, file)
  end }
end

macros.chapter, macros.addchap = heading(1, true), heading(1, false)
macros.section, macros.addsec = heading(2, true), heading(2, false)
macros.subsection, macros.addsubsec = heading(3, true), heading(3, false)

--- @param name string of an SVG file @return string, the attributes that give its size on a page
local function size_of(name)
  local width, height = tex.read_file(prose.folder .. '/' .. name):match("width='([%d.]+)pt' height='([%d.]+)pt'")
  return ('width="%.0f" height="%.0f"'):format(1.8 * width, 1.8 * height)
end

--- A figure's file begins with a comment that says what it shows.
--- @param name string @return string, HTML
function prose.picture(name)
  local alternative = tex.read_file('doc/book/figures/' .. name .. '.tex'):match('^%% Shows (.-)\n[^%%]')
    or tex.fail('doc/book/figures/%s.tex must begin with "%% Shows ..."', name)
  local narrow = name .. '-narrow.svg'
  local source = tex.exists(prose.folder .. '/' .. narrow)
    and ('<source media="(max-width: 600px)" srcset="%s" %s>'):format(narrow, size_of(narrow)) or ''
  return ('<div class="picture"><picture>%s<img src="%s.svg" %s alt="%s"></picture></div>'):format(
    source, name, size_of(name .. '.svg'), tex.escape(alternative:gsub('\n%%', ''):gsub('^.', string.upper)))
end

macros.drawfigure = { '{', function(name) return block('%s', prose.picture(name)) end }

--- A picture is found where LaTeX found it, and copied into the site.
macros.includegraphics = { '?{', function(options, name)
  if options:find('angle') or options:find('trim') then tex.fail('turn or trim %s in its file, not with options', name) end
  for path in (' %s %s.png %s.jpg doc/book/%s doc/book/%s.png doc/book/%s.jpg'):gsub('%%s', name):gmatch('%S+') do
    if (path:find('%.png$') or path:find('%.jpe?g$')) and tex.exists(path) then
      local copy, share = 'image-' .. path:gsub('/', '-'), options:match('width=([%d.]*)\\%a+width')
      local width = share and 100 * (tonumber(share) or 1) .. '%' or options:match('width=([%d.]+%a%a)') or 'auto'
      tex.write_file(prose.folder .. '/' .. copy, tex.read_file(path))
      return keep('<img class="image" src="%s" style="width:%s" alt="%s">', tex.escape(copy), width,
        tex.escape(options:match('alt={(.-)}') or name))
    end
  end
  tex.fail('the web edition needs %s as a PNG or JPEG file, with no space in its name', name)
end }

local function float(kind, source)
  if source:find('\\caption.*\\caption') then tex.fail('on the web, a %s has only one \\caption', kind:lower()) end
  local id, number, body = numbered(kind:lower(), source:gsub('\\caption%b[]', '\\caption'))
  local caption = body:match('\\caption(%b{})') or tex.fail('a %s needs a \\caption', kind:lower())
  return block('<figure id="%s">%s<figcaption><span class="kind">%s %s:</span> %s</figcaption></figure>',
    id, tex.blocks(body:gsub('\\caption%b{}', '')), kind, number, tex.inline(tex.inside(caption)))
end

environments.table = { '[', function(source) return float('Table', source) end }
environments.figure = { '[', function(source) return float('Figure', source) end }
macros.figurefile = { '[{{', function(name, caption)
  return float('Figure', ('\\label{fig:%s}\\drawfigure{%s}\\caption{%s}'):format(name, name, caption))
end }

environments.equation = { '', function(source)
  local id, number, formula = numbered('equation', source)
  return block('<div class="equation" id="%s" data-number="%s"><div class="scroller" tabindex="0">%s</div>' ..
    '<span>(%s)</span></div>', id, number, tex.display(formula), number)
end }

local function hide_line_ends(inner) return (inner:gsub('\\\\', '\\cr ')) end

local function count_tabs(row)
  return select(2, row:gsub('\\begin(%b{}).-\\end%1', ''):gsub('%b{}', ''):gsub('\\&', ''):gsub('&', ''))
end

--- The lines of a formula, each with its number unless it says \nonumber. A line end within a group is not one.
local function numbered_lines(opening, closing)
  return { '', function(source)
    local rows, anchors = {}, {}
    source = source:gsub('(\\begin(%b{}).-\\end%2)', hide_line_ends):gsub('%b{}', hide_line_ends)
    local most_tabs = 0
    for row in (source .. '\\\\'):gmatch('(.-)\\\\') do most_tabs = math.max(most_tabs, count_tabs(row)) end
    for row in (source .. '\\\\'):gmatch('(.-)\\\\') do
      local formula, unnumbered = row:gsub('^%b[]', ''):gsub('\\notag', '\\nonumber'):gsub('\\nonumber', '')
      local id, number
      if unnumbered == 0 then id, number, formula = numbered('equation', formula) end
      anchors[#anchors + 1] = id and ('<span id="%s" data-number="%s"></span>'):format(id, number)
      local label = id and ('%s \\qquad\\text{(%s)}'):format(('&'):rep(most_tabs - count_tabs(row) + 1), number)
      rows[#rows + 1] = formula:gsub('\\cr ', '\\\\') .. (label or '')
    end
    return block('<div class="equation">%s<div class="scroller" tabindex="0">%s</div></div>', table.concat(anchors),
      tex.display(opening .. table.concat(rows, '\\\\') .. closing))
  end }
end

environments.align = numbered_lines('\\begin{aligned}', '\\end{aligned}')
environments.gather = numbered_lines('\\begin{array}{cr}', '\\end{array}')
environments.eqnarray = numbered_lines('\\begin{array}{rclr}', '\\end{array}')

-- Pandoc would drop the numbers of these, and the last would be lost altogether.
for name in ('multline flalign alignat subequations'):gmatch('%a+') do
  environments[name] = { '', function() tex.fail('the web edition cannot number %s; use equation or align', name) end }
end
macros.tag = { '', function() tex.fail('the web edition has no \\tag; use \\label, and let LaTeX number the line') end }
environments.tikzpicture = { '', function()
  tex.fail('put this picture in doc/book/figures/NAME.tex, and set it with \\figurefile{NAME}{caption}')
end }

local function division(class, id, lead, body)
  return block('<div class="%s"%s>%s</div>', class, id and ' id="' .. id .. '"' or '', tex.blocks(lead .. body))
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

--- The items of a list within an item are not ours.
local function hide_macros(inner) return (inner:gsub('\\', '\1')) end

-- Pandoc would drop an item's own label.
environments.itemize = { '[', function(body)
  local marked = body:gsub('(\\begin(%b{}).-\\end%2)', hide_macros):gsub('\\item%f[%A]', '\0')
  body = marked:gsub('\0([^\0]*)', function(item)
    local label, after = tex.option(item, 1)
    local own = label and keep('<span class="own-label">%s</span>', tex.inline(label)) or ''
    return '\\item ' .. own .. ' ' .. item:sub(after)
  end)
  return '\\begin{itemize}' .. tex.expand((body:gsub('\1', '\\'))) .. '\\end{itemize}'
end }

--- @param item fun(source: string): string, which sets what follows each \macro
local function list(template, macro, item)
  return function(...)
    local items = {}
    local body = select(-1, ...):gsub('(\\begin(%b{}).-\\end%2)', hide_macros)
    local before = body:match('(.-)\\' .. macro .. '%f[%A]') or body
    if tex.blocks(before):find('%S') then tex.fail('a list begins with %s', before) end
    for source in (body:gsub('\\' .. macro .. '%f[%A]', '\0') .. '\0'):sub(#before + 2):gmatch('(.-)\0') do
      items[#items + 1] = item((source:gsub('\1', '\\')))
    end
    return block(template, table.concat(items, '\n'))
  end
end

environments.files = { '', list('<dl class="files">%s</dl>', 'file', function(source)
  local names, rest = source:match('^{(.-)}(.*)')
  local links = names:gsub('[%w-]+', function(name) return prose.link_to_file(tex.where:match('.*/') .. name, name) end)
  return ('<div><dt><code>%s</code></dt> <dd>%s</dd></div>'):format(links, tex.inline(rest))
end) }

--- @param label string, in TeX @param source string @return string, the two halves of an item
local function labelled(label, source)
  return ('<span>%s</span><div>%s</div>'):format(tex.inline(label), labelled_words(source))
end

--- @param source string, after an \item @return string or nil, the item if it has a label of its own
local function with_own_label(source)
  local label, after = tex.option(source, 1)
  return label and '<li>' .. labelled(label, source:sub(after)) .. '</li>'
end

environments.enumerate = { '[', list('<ol class="labelled">%s</ol>', 'item', function(source)
  return with_own_label(source) or '<li>' .. labelled(volume.next('item'), source) .. '</li>'
end) }

local function exercise(source)
  local number = volume.next('exercise')
  local answer = prose.answers[number] and keep(' <a class="aside" href="#answer-%s">answer</a>', number) or ''
  return ('<li id="exercise-%s">%s</li>'):format(number, labelled(number, source:match('^(.-)%s*$') .. answer))
end

environments.exercises = { '', list('<ol class="labelled">%s</ol>', 'item', function(source)
  return with_own_label(source) or exercise(source)
end) }

macros.answer = { '{', function(label)
  local number = volume.numbers[label]
  if not number then return '\n\n??' end
  return '\n\n' .. keep('<a class="kind" id="answer-%s" href="#exercise-%s">%s</a>', number, number, number)
end }

environments.thebibliography = { '{', list('<ol class="labelled">%s</ol>', 'bibitem', function(source)
  local key, rest = source:gsub('^%b[]', ''):match('^{(.-)}(.*)')
  return ('<li id="%s"><span>[%s]</span><div>%s</div></li>')
    :format(id_of('cite:' .. key), number_of('cite:' .. key), tex.inline(rest))
end) }

macros.playable = { '{', function(name)
  return block('%s', fill(name .. '.html', {}))
end }

--- @param source string of a volume @return string without settings, and with a heading for its references
function prose.prepare(source)
  local heading_of_references = source:find('\\renewcommand\\bibname') and '%0' or '\\addchap{Bibliography}%0'
  return (source:gsub('\\setlength{?\\%a+}?%b{}', ''):gsub('\\itemsep=%d+pt', '')
    :gsub('(\\allowbreak) ', '%1{}'):gsub('\\ttfamily', '\\tt')
    :gsub('\\begin{thebibliography}', heading_of_references):gsub('\\renewcommand\\bibname', '\\addchap')
    :gsub('\\subsection%*', '\\addsubsec'):gsub('\\section%*', '\\addsec'):gsub('\\chapter%*', '\\addchap')
    :gsub('\\sc%f[%A]', '\\scshape'):gsub('\\ifhmode(.-)\\fi%f[%A]', '%1'):gsub('(\\[hv]space)%*', '%1')
    :gsub('\\ref%*', '\\ref'))
end

return prose
