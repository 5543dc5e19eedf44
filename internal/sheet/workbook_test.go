package sheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"io"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/sheet"
)

// zipped returns an archive of some names, each followed by its content.
func zipped(parts ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := 0; i < len(parts); i += 2 {
		w, _ := archive.Create(parts[i]) // a buffer takes anything
		_, _ = io.WriteString(w, parts[i+1])
	}
	_ = archive.Close()
	return data.String()
}

// workbook returns one of some tabs' names, each followed by its XML. A name that starts with a dot is hidden.
func workbook(tabs ...string) string {
	var list, links string
	var parts []string
	for i := 0; i < len(tabs); i += 2 {
		name, hidden := strings.CutPrefix(tabs[i], ".")
		list += fmt.Sprintf(`<sheet name=%q state=%q r:id="r%d"/>`, name, map[bool]string{true: "hidden", false: "visible"}[hidden], i)
		links += fmt.Sprintf(`<Relationship Id="r%d" Target="worksheets/%[1]d.xml"/>`, i)
		parts = append(parts, fmt.Sprintf("xl/worksheets/%d.xml", i), tabs[i+1])
	}
	return zipped(append(parts, "xl/workbook.xml", `<workbook xmlns:r="r"><sheets>`+list+"</sheets></workbook>",
		"xl/_rels/workbook.xml.rels", "<Relationships>"+links+"</Relationships>")...)
}

// grid returns the XML of some rows of cells with commas between. A cell that starts with < is XML already.
func grid(rows string, merged ...string) string {
	xml := []string{"<worksheet><sheetData>"}
	for i, row := range strings.Split(rows, "\n") {
		if row == "" {
			continue
		}
		xml = append(xml, fmt.Sprintf(`<row r="%d">`, i+1))
		for cell := range strings.SplitSeq(row, ",") {
			if !strings.HasPrefix(cell, "<") {
				cell = `<c t="inlineStr"><is><t>` + html.EscapeString(cell) + "</t></is></c>"
			}
			xml = append(xml, cell)
		}
		xml = append(xml, "</row>")
	}
	xml = append(xml, "</sheetData><mergeCells>")
	for _, ref := range merged {
		xml = append(xml, `<mergeCell ref="`+ref+`"/>`)
	}
	return strings.Join(xml, "") + "</mergeCells></worksheet>"
}

func formula(text, value string) string { return "<c><f>" + text + "</f><v>" + value + "</v></c>" }

func TestWorkbooks(t *testing.T) {
	const scores = "Name,Score\nAnn,150\n"
	whole := grid(scores + "Bo,160\nCy,170")
	long := strings.Repeat("Tuesday ", 5)
	cases{
		"merged names":       {workbook("S", grid("Name,Date,Score\nAnn,46095,150\n,,160\nBo,,170", "A2:A3", "B2:B4")), "Ann 03-14 150 160 Bo 03-14 170"},
		"a merged title":     {workbook("S", grid("Scores,,\nName,,Score\nAnn,,150", "A1:C1", "A2:B2", "A3:B3")), "Ann 150 unread:Name"},
		"merged weeks":       {workbook("S", grid("Name,46095,,46102,\n,G1,G2,G1,G2\nAnn,150,160,141,182", "A1:A2", "B1:C1", "D1:E1")), datedRead},
		"a merged absence":   {workbook("S", grid(weeks+"3,absent,,", "B4:D4")), weeksRead + " note:4"},
		"a merged strike":    {workbook("S", grid(ballHeader("f%db%d")+"\nX,,7,2", "A2:B2")), "A 28"},
		"a formula":          {workbook("S", grid(scores+"Bo,"+formula("100+60", "160"))), "Ann 150 Bo 160"},
		"no saved value":     {workbook("S", grid(scores+"Bo,"+formula("100+60", "")+"\n"+formula("A2", "")+",170")), "Ann 150 bad:3 bad:4"},
		"none, and unread":   {workbook("S", grid("G1,G2,Series\n150,160,"+formula("SUM(A2:B2)", ""))), "A 150 160"},
		"a formula of blank": {workbook("S", grid(scores+`Bo,<c t="str"><f>""</f><v></v></c>`)), "Ann 150"},
		"a row of formulas":  {workbook("S", grid(scores+"Bo,160\nMedia,"+formula("ROUND(AVERAGE(B2:B3))", "155")+"\nMejor,"+formula("MAX(B$2:B$3)", ""))), "Ann 150 Bo 160 note:4 note:5"},
		"TRUE":               {workbook("S", grid(scores+`Bo,<c t="b"><v>1</v></c>`)), "Ann 150 bad:3"},
		"an error":           {workbook("S", grid(scores+`Bo,<c t="e"><v>#REF!</v></c>`)), "Ann 150 bad:3"},
		"runs of text":       {workbook("S", grid(scores+`<c t="inlineStr"><is><r><t>B</t></r><r><t>_x006F_</t></r><rPh><t>x</t></rPh></is></c>,160`)), "Ann 150 Bo 160"},
		"broken XML":         {workbook("S", strings.Replace(whole, "160", "1 & 2", 1)), "Ann 150 bad:3"},
		"cut short":          {workbook("S", strings.Split(whole, `<row r="4"`)[0]), "Ann 150 Bo 160 bad:4"},
		"a missing text":     {workbook("S", grid(scores+`<c t="s"><v>7</v></c>,160`)), "Ann 150 bad:3"},
		"a huge row":         {workbook("S", grid(scores+"<c><v>"+strings.Repeat("1", 9<<20)+"</v></c>")), "Ann 150 bad:3"},
		"a broken header":    {workbook("S", whole, "T", "<worksheet><row><c>&"), `error: tab "T": line 1: the tab is damaged…`},
		"a long name":        {workbook(long, whole, ".Old", grid(scores)), "Ann 150 Bo 160 Cy 170 tab:Old"},
		"standings":          {workbook("Top", grid("Name,Total,Average\nAnn,1840,153"), "S", grid(scores)), "Ann 150 tab:Top"},
		"averages by game":   {workbook("S", grid(dated), "By game", grid("Name,G1,G2\nAnn,145.5,171")), datedRead + " tab:By game"},
		"records":            {workbook("S", grid(dated), "Best", grid("Record,Score\nHigh game,182\nAverage,158")), datedRead + " tab:Best"},
		"games and a score":  {workbook("S", grid(dated), "All", grid("Name,Games,Score\nAnn,4,158")), datedRead + " tab:All"},
		"formulas over tabs": {workbook("S", grid(dated), "All", grid("Name,Score\nAnn,"+formula("AVERAGE(S!C2:D3)", ""))), datedRead + " tab:All"},
		"best games":         {workbook("Best", grid("Name,Date,Score\nAnn,2026-03-21,182"), "S", grid(dated)), datedRead + " tab:Best"},
		"a figure each":      {workbook("S", grid(dated), "All", grid("Name,Score\nAnn,158")), datedRead + " tab:All"},
		"dated records":      {workbook("S", grid(dated), "All", grid("What,Date,Score\nHigh game,2026-03-21,182\nHigh series,2026-03-21,323")), datedRead + " tab:All"},
		"named a summary":    {workbook("Stats", grid("Monat,Score\nMärz,158\nApril,1.5"), "S", grid(weeks)), weeksRead + " tab:Stats"},
		"tabs that overlap":  {workbook("S", grid(dated), "T", grid("Name,Date,G1,G2\nAnn,2026-03-21,141,182\nAnn,2026-03-28,1,2")), datedRead + " Ann 03-28 1 2 note:2"},
		"an old copy":        {workbook("S", grid(dated), "T", grid(strings.Replace(dated, "182", "128", 1))), datedRead + " note:2 note:3"},
		"another squad":      {workbook("S", grid(dated), "T", grid("Name,Date,G1,G2\nAnn,2026-03-21,1,2")), datedRead + " 1 2 note:2"},
		"a tab of sums":      {workbook("S", grid(dated), "T", grid("Date,Score\n2026-03-14,"+formula("S!C2+S!C3", "291"))), datedRead + " tab:T"},
		"a row of two lines": {workbook("S", grid("Name,Score,Shoes\nAnn,150,a\n,,b\nBo,160", "A2:A3", "B2:B3")), "Ann 150 Bo 160 unread:Shoes"},
		"equal by chance":    {workbook("Week 1", grid(scores), "Week 2", grid(scores)), "Ann w1 150 Ann w2 150"},
		"no games at all":    {workbook("A", grid("Who,What\nAnn,1"), "B", grid("")), "error: no column holds games…"},

		"an .xls":    {"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "error: this is an old Excel .xls file…"},
		"a PDF":      {"%PDF-1.7\n", "error: this is a PDF file…"},
		"an .ods":    {zipped("mimetype", "application/vnd.oasis.opendocument.spreadsheet", "content.xml", ""), "error: this is an OpenDocument (.ods) file…"},
		"a .numbers": {zipped("Index/Document.iwa", ""), "error: this is an Apple Numbers (.numbers) file…"},
		"a folder":   {zipped("a.csv", scores), "error: the file cannot be read as an .xlsx workbook: it has no part…"},
	}.run(t, sheet.Options{})
}

func TestAWorkbookThatUnzipsPastTheLimit(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", UncompressedSize64: sheet.MaxFile + 1}); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	expect(t, brief(data.String(), sheet.Options{}), "error: the file cannot be read as an .xlsx workbook: unzipped, it is larger than 256 MB")
}

func TestTabs(t *testing.T) {
	file := workbook("Ann", grid("Score\n150"), "Bo", grid("Score\n150"), ".Cy", grid("Score\n170"))
	expect(t, describe(strings.NewReader(file), sheet.Options{}), `error: the tabs "Ann", "Bo" hold games and name no bowler`)
	expect(t, brief(file, sheet.Options{TabNames: sheet.TabsAreBowlers}), "Ann 150 Bo 150 tab:Cy")
	expect(t, brief(file, sheet.Options{TabNames: sheet.TabsAreEvents}), "A Ann 150 A Bo 150 tab:Cy")
	expect(t, brief(file, sheet.Options{Choices: sheet.Choices{Tabs: []string{"cy"}}}), "A 170 tab:Ann tab:Bo")
	expect(t, brief(file, sheet.Options{Choices: sheet.Choices{Tabs: []string{"Di"}}}), `error: no tab is called "Di": the tabs are "Ann", "Bo", "Cy"`)
}

func TestATabWithHandicapAdded(t *testing.T) {
	const scratch = "Name,G1,G2\nAnn,150,160\nBo,141,182"
	cases{
		"the same games": {workbook("Handicap", grid("Name,G1,G2\nAnn,170,180\nBo,171,212"), "Scratch", grid(scratch)), "Ann 150 160 Bo 141 182 tab:Handicap"},
		"another league": {workbook("Scratch", grid(scratch), "Handicap", grid("Name,G1,G2\nAnn,170,181\nBo,171,212")), "Ann 150 160 Bo 141 182 Ann 170 181 Bo 171 212"},
	}.run(t, sheet.Options{})
}
