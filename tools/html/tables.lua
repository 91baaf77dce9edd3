-- LaTeX's tabular, of which pandoc would lose a head of two rows.
local tex = require('tex')

--- A column's `align` is l, c, r, or p for one that wraps. Its cells are set between its `before` and its `after`.
--- @param spec string @return { align: string, before: string, after: string }[]
local function columns_of(spec)
  local columns, before, at = {}, '', 1
  spec = spec:gsub('%*{(%d+)}(%b{})', function(count, part) return tex.inside(part):rep(tonumber(count)) end)
  while spec:find('[^|%s]', at) do
    local letter, after = spec:match('([^|%s])()', at)
    local group, last = spec:match('^%b{}', after) or '', columns[#columns]
    at = after + #group
    if letter:find('[lcrp]') then
      columns[#columns + 1], before = { align = letter, before = before, after = '' }, ''
    elseif letter == '>' or letter == '@' and not last then
      before = before .. tex.inside(group) .. ' '
    elseif letter == '<' or letter == '@' then
      last.after = last.after .. tex.inside(group):gsub('\\q?quad', '')
    else
      tex.fail('the web edition does not know the column %s', letter)
    end
  end
  return columns
end

--- An & or a \\ that is escaped, or stands within braces or an environment, does not end a cell.
local function hide_ends(inner) return (inner:gsub('&', '\2'):gsub('\\', '\1')) end

local function row(source, columns, tag)
  local cells, at = {}, 1
  for cell in (source:gsub('\\hline', '') .. '&'):gmatch('(.-)&') do
    cell = cell:gsub('\1', '\\'):gsub('\2', '&'):match('^%s*(.-)%s*$')
    local span, spec, text = cell:match('^\\multicolumn{(%d+)}(%b{})(%b{})$')
    local column = span and columns_of(tex.inside(spec))[1] or columns[at]
    local html = tex.inline(column.before .. (text or cell) .. column.after)
    local own_tag = html:find('%S') and tag or 'td'
    cells[#cells + 1] = ('<%s class="%s"%s>%s</%s>'):format(own_tag, column.align,
      span and (' colspan="%s" style="--span:%s"'):format(span, span) or '', html, own_tag)
    at = at + tonumber(span or 1)
  end
  return (source:find('\\hline') and '<tr class="ruled">' or '<tr>') .. table.concat(cells) .. '</tr>\n'
end

local function rows(source, columns, tag)
  local html = {}
  for line in (source .. '\\\\'):gmatch('(.-)\\\\') do
    html[#html + 1] = line:gsub('\\hline', ''):find('%S') and row(line, columns, tag)
      or line:find('%S') and '<tr class="ruled"></tr>' or nil
  end
  return table.concat(html)
end

--- On a phone, a last column of sentences goes below the others, if those are many.
--- @param columns table[] @param body string @return string, the table's attributes
local function folding(columns, body)
  local align = columns[#columns].align
  local has_sentences = align == 'p' or align == 'l' and body:find('%a+ %a+ %a[^&]*\\\\')
  return #columns > 3 and has_sentences and (' class="folding" style="--columns:%d"'):format(#columns - 1) or ''
end

--- The rows above the first \midrule are the head, and the style sheet rules a table that has one.
--- A table that is still too wide scrolls by itself, so the keyboard must be able to reach it.
tex.environments.tabular = { '[{', function(spec, source)
  local columns = columns_of(spec)
  source = source:gsub('\\cmidrule%b()', '\\cmidrule'):gsub('\\cmidrule%b{}', ''):gsub('\\addlinespace%b[]', '')
    :gsub('\\addlinespace', ''):gsub('\\cline%b{}', '\\hline'):gsub('\\tabularnewline', '\\\\'):gsub('\\\\%*', '\\\\')
    :gsub('\\\\%[[-%d.]+%a%a%]', '\\\\'):gsub('\\[\\&{}]', { ['\\&'] = '\1\2', ['\\{'] = '\3', ['\\}'] = '\4' })
    :gsub('(\\begin(%b{}).-\\end%2)', hide_ends):gsub('%b{}', hide_ends):gsub('\3', '\\{'):gsub('\4', '\\}')
  local head, body = source:gsub('\\toprule', ''):gsub('\\bottomrule', ''):match('(.-)\\midrule(.*)')
  body = (body or source):gsub('\\%a+rule', '\\hline')
  return tex.block('<div class="scroller" tabindex="0"><table%s>%s<tbody>%s</tbody></table></div>',
    spec:find('|') and ' class="barred"' or folding(columns, body),
    head and '<thead>' .. rows(head, columns, 'th') .. '</thead>' or '', rows(body, columns, 'td'))
end }
