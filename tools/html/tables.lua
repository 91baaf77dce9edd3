-- LaTeX's tabular, of which pandoc would lose a head of two rows.
local tex = require('tex')

--- A column's `align` is l, c, r, or p for one that wraps. Its cells are set between its `before`
--- and its `after`.
--- @param spec string @return { align: string, before: string, after: string }[]
local function columns_of(spec)
  local columns, before, at = {}, '', 1
  -- *{3}{lr} stands for lrlrlr.
  spec = spec:gsub('%*{(%d+)}(%b{})', function(count, part)
    return tex.inside(part):rep(tonumber(count))
  end)
  while spec:find('[^|%s]', at) do
    local letter, after = spec:match('([^|%s])()', at)
    local group = spec:match('^%b{}', after) or ''
    local last = columns[#columns]
    at = after + #group
    if letter:find('[lcrp]') then
      table.insert(columns, { align = letter, before = before, after = '' })
      before = ''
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

--- While we cut a table into cells, \1 stands for a backslash and \2 for an & that end no cell.
local function hide_ends(inner)
  return (inner:gsub('&', '\2'):gsub('\\', '\1'))
end

local SIMPLER = {
  -- The web has no partial rules, and its own spacing.
  { '\\cmidrule%b()', '\\cmidrule' },
  { '\\cmidrule%b{}', '' },
  { '\\addlinespace%b[]', '' },
  { '\\addlinespace', '' },
  { '\\cline%b{}', '\\hline' },
  -- Every row is to end with a bare \\.
  { '\\tabularnewline', '\\\\' },
  { '\\\\%*', '\\\\' },
  { '\\\\%[[-%d.]+%a%a%]', '\\\\' },
  -- An & or a \\ ends no cell if it is escaped, or within an environment or braces. An escaped
  -- brace is hidden while we look for those.
  { '\\[\\&{}]', { ['\\&'] = '\1\2', ['\\{'] = '\3', ['\\}'] = '\4' } },
  { tex.ENVIRONMENT, hide_ends },
  { '%b{}', hide_ends },
  { '\3', '\\{' },
  { '\4', '\\}' },
}

local function row(source, columns, tag)
  local cells, at = {}, 1
  for cell in (source:gsub('\\hline', '') .. '&'):gmatch('(.-)&') do
    cell = cell:gsub('\1', '\\'):gsub('\2', '&'):match('^%s*(.-)%s*$')
    local span, spec, text = cell:match('^\\multicolumn{(%d+)}(%b{})(%b{})$')
    local column = span and columns_of(tex.inside(spec))[1] or columns[at]
    local html = tex.inline(column.before .. (text or cell) .. column.after)
    local own_tag = html:find('%S') and tag or 'td'
    local spanning = span and (' colspan="%s" style="--span:%s"'):format(span, span) or ''
    table.insert(cells,
      ('<%s class="%s"%s>%s</%s>'):format(own_tag, column.align, spanning, html, own_tag))
    at = at + tonumber(span or 1)
  end
  local opening = source:find('\\hline') and '<tr class="ruled">' or '<tr>'
  return opening .. table.concat(cells) .. '</tr>\n'
end

local function rows(source, columns, tag)
  local html = {}
  for line in (source .. '\\\\'):gmatch('(.-)\\\\') do
    if line:gsub('\\hline', ''):find('%S') then
      table.insert(html, row(line, columns, tag))
    elseif line:find('%S') then
      table.insert(html, '<tr class="ruled"></tr>')
    end
  end
  return table.concat(html)
end

--- On a phone, a last column of sentences goes below the others, if those are many.
--- @param columns table[] @param body string @return string, the table's attributes
local function folding(columns, body)
  local align = columns[#columns].align
  local ends_with_three_words = body:find('%a+ %a+ %a[^&]*\\\\')
  local has_sentences = align == 'p' or align == 'l' and ends_with_three_words
  if #columns <= 3 or not has_sentences then return '' end
  return (' class="folding" style="--columns:%d"'):format(#columns - 1)
end

--- The rows above the first \midrule are the head, and the style sheet rules a table that has one.
--- A table that is still too wide scrolls by itself, so the keyboard must be able to reach it.
tex.environments.tabular = { '[{', function(spec, source)
  local columns = columns_of(spec)
  source = tex.rewrite(source, SIMPLER)
  local unruled = source:gsub('\\toprule', ''):gsub('\\bottomrule', '')
  local head, body = unruled:match('(.-)\\midrule(.*)')
  body = (body or source):gsub('\\%a+rule', '\\hline')
  return tex.block('<div class="scroller" tabindex="0"><table%s>%s<tbody>%s</tbody></table></div>',
    spec:find('|') and ' class="barred"' or folding(columns, body),
    head and '<thead>' .. rows(head, columns, 'th') .. '</thead>' or '',
    rows(body, columns, 'td'))
end }
